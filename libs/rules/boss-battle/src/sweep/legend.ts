import { item, playWith, Run } from '@arcade/sim';
import { createBot } from '../bot';
import { BOSS_IDS } from '../content/bosses';
import { RELICS } from '../content/relics';
import { bossOf, encountersOf, healthFor, referenceFight, type Encounter } from '../encounters';
import { enlist, isBeaten, type Fight } from '../fight';
import { rules } from '../rules';
import { solve } from '../solver';
import { evenSetup } from '../testing';
import { DIFFICULTIES } from '../tuning';
import { BUILDS, type Build } from './builds';
import { percent } from './percent';
import { PLAYERS, playOut } from './players';

const SEEDS = 500;

/** The least and the most, in percent, of fights that each player should win. */
const TARGETS: Record<string, [number, number]> = {
  'always attack': [0, 14.9],
  'always defend': [0, 14.9],
  'defend the target': [0, 14.9],
  'best move this round': [35, 60],
  'two rounds ahead': [80.1, 100],
};
const MOST_OFTEN_BEST = 50;

/** The first fight of each seed, as the default party meets it: even, with a mage of fire. */
const encounters = Array.from({ length: SEEDS }, (_, seed) => item(encountersOf(seed), 0));
const faults: string[] = [];

function fightOf(encounter: Encounter, change: Partial<Fight> = {}): Fight {
  return { ...referenceFight(encounter).fight, spell: 'fire', ...change };
}

function reportPlayers(): void {
  const fights = encounters.map((encounter) => {
    const boss = bossOf(encounter, healthFor(solve(referenceFight(encounter)).damage, 'normal'));
    return { fight: fightOf(encounter, { boss }), intents: encounter.intents };
  });
  const rows = Object.entries(PLAYERS).map(([name, player]) => {
    const bosses = fights.map((problem) => playOut(problem, player).boss);
    const wins = percent(bosses.map(isBeaten));
    const [least, most] = TARGETS[name] ?? [0, 0];
    if (wins < least || wins > most) faults.push(`"${name}" wins ${wins}%`);
    const byBoss = BOSS_IDS.map(
      (id) => [id, percent(bosses.filter((boss) => boss.id === id).map(isBeaten))] as const,
    );
    return { name, 'wins %': wins, ...Object.fromEntries(byBoss) };
  });
  console.table(rows);
}

/** The best option of a seed lets perfect play deal the most damage. A tie counts for all who share it. */
function reportOptions(options: [name: string, change: Partial<Fight>][]): void {
  const damages = encounters.map((encounter) =>
    options.map(
      ([, change]) => solve({ fight: fightOf(encounter, change), intents: encounter.intents }).damage,
    ),
  );
  const rows = options.map(([name], index) => {
    const best = percent(damages.map((row) => row[index] === Math.max(...row)));
    if (best > MOST_OFTEN_BEST) faults.push(`"${name}" is best on ${best}% of seeds`);
    return {
      name,
      'best on %': best,
      'mean damage': Math.round(damages.reduce((sum, row) => sum + item(row, index), 0) / SEEDS),
    };
  });
  console.table(rows);
}

function partyOf({ health, attack }: Build): Partial<Fight> {
  return {
    heroes: enlist(
      health.map((points, index) => ({
        name: '',
        stance: 'attack',
        health: points,
        attack: item(attack, index),
      })),
    ),
  };
}

/** Later fights start wounded, so only the first is sure to be winnable. */
function reportCampaigns(): void {
  const rows = DIFFICULTIES.map((difficulty) => {
    const runs = encounters.map((_, seed) =>
      playWith(Run.start(rules, seed, evenSetup({ mode: 'legend', difficulty })), createBot(), 999),
    );
    return {
      difficulty,
      'campaigns won by perfect play %': percent(runs.map(({ outcome }) => outcome?.won === true)),
    };
  });
  console.table(rows);
}

/** Gives the figures that are off target. */
export function sweepLegend(): string[] {
  reportPlayers();
  reportCampaigns();
  reportOptions(Object.entries(BUILDS).map(([name, build]) => [name, partyOf(build)]));
  reportOptions(RELICS.map((relic) => [relic, { relics: [relic] }]));
  return faults;
}
