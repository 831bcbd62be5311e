import { item } from '@arcade/sim';
import { healthOf, isDecided, isWon, openCombat, recruit, stands, type Combat } from '../combat/combat';
import { FIRST_PARTY, HERO_IDS, HEROES, SKILLS, type HeroId } from '../combat/heroes';
import { skillOf, waitOf } from '../combat/orders';
import { planOneRound, planTwoRounds } from '../combat/planner';
import { FAMILY_IDS, familyOf, RELIC_IDS, type Family } from '../combat/relics';
import { foresee } from '../combat/round';
import { createQuestBot } from '../quest/bot';
import { pastOf } from '../quest/rounds';
import { applyToQuest, outcomeOfQuest, startQuest } from '../quest/rules';
import type { Quest } from '../quest/state';
import { TOP_RANK } from '../saga/ranks';
import { percent } from './percent';
import { FIXED_POLICIES, type Planner } from './policies';

/** The content was tuned on seeds below 1,000. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 200_000);
const RUNS = Number(process.env.RUNS ?? 200);

interface Played {
  isWon: boolean;
  stops: number;
  rounds: number;
  relics: Family[];
  /** Each combat, with the plans that were played in it. */
  combats: Pick<Quest, 'opening' | 'played'>[];
}

interface Terms {
  rank?: number;
  heroes?: readonly HeroId[];
  build?: Family;
}

function playRuns(
  planner: Planner,
  count: number,
  { rank = 0, heroes = FIRST_PARTY, build }: Terms = {},
): Played[] {
  return Array.from({ length: count }, (_, index) => {
    const quest = startQuest(FIRST_SEED + index, { mode: 'saga', language: 'en', rank, heroes: [...heroes] });
    const bot = createQuestBot(planner, build);
    const combats: Played['combats'] = [];
    while (!outcomeOfQuest(quest))
      applyToQuest(quest, bot(quest), ({ type }) => {
        if (type === 'triumph' || type === 'rout')
          combats.push({ opening: quest.opening, played: quest.played });
      });
    return {
      isWon: quest.phase === 'won',
      stops: quest.saga?.path.length ?? 0,
      rounds: combats.reduce((sum, { played }) => sum + played.length, 0),
      relics: quest.combat.relics.map(familyOf),
      combats,
    };
  });
}

const winsOf = (runs: Played[]): number => percent(runs.map((run) => run.isWon));
const mean = (values: number[]): number =>
  Math.round((10 * values.reduce((a, b) => a + b, 0)) / values.length) / 10;

export function sweepPlayers(): string[] {
  const fixed = FIXED_POLICIES.map(([name, planner]) => ({ name, runs: playRuns(planner, RUNS) }));
  const planned = playRuns(planTwoRounds, RUNS);
  const players = [
    ...fixed,
    { name: 'best plan this round', runs: playRuns(planOneRound, RUNS) },
    { name: 'two rounds ahead', runs: planned },
  ];
  console.table(
    players.map(({ name, runs }) => ({
      name,
      'wins %': winsOf(runs),
      stops: mean(runs.map(({ stops }) => stops)),
    })),
  );
  const won = planned.filter((run) => run.isWon);
  const relics = won.map((run) => run.relics.length);
  console.log(
    `A won run: ${mean(won.map(({ rounds }) => rounds))} rounds, ${Math.min(...relics)} to ${Math.max(...relics)} relics`,
  );
  return [
    ...fixed.filter(({ runs }) => winsOf(runs) > 10).map(({ name }) => `"${name}" wins too often`),
    ...(winsOf(planned) < 50 || winsOf(planned) > 80 ? [`planning wins ${winsOf(planned)}%`] : []),
    ...reportSkills(planned),
  ];
}

/** A skill is best in a round when it is ready, and the planner uses it. */
function reportSkills(runs: Played[]): string[] {
  const later = FIRST_PARTY.flatMap((id) =>
    playRuns(planTwoRounds, RUNS / 5, { heroes: [id, 'rogue', 'bard'] }),
  );
  const uses = new Map<string, boolean[]>(Object.keys(SKILLS).map((skill) => [skill, []]));
  for (const combat of [...runs, ...later].flatMap(({ combats }) => combats))
    for (const [round, { heroes }] of pastOf(combat).entries())
      for (const [place, hero] of heroes.entries())
        for (const action of [1, 2])
          if (stands(hero) && waitOf(hero, action) === 0)
            uses
              .get(skillOf(hero, action) ?? '')
              ?.push(item(item(combat.played, round), place).action === action);
  return reportShares([...uses]);
}

function reportShares(options: [name: string, isBest: boolean[]][]): string[] {
  console.table(Object.fromEntries(options.map(([name, flags]) => [name, { 'best in %': percent(flags) }])));
  return options
    .filter(([, flags]) => percent(flags) > 50 || !flags.includes(true))
    .map(([name, flags]) => `${name} is best in ${percent(flags)}% of cases`);
}

export function sweepRanks(): string[] {
  const ranks = [0, 2, 4, 6, 8, TOP_RANK];
  const wins = ranks.map((rank) => winsOf(playRuns(planTwoRounds, RUNS / 2, { rank })));
  console.table(ranks.map((rank, index) => ({ rank, 'wins %': wins[index] })));
  return wins.includes(0) ? ['a rank was never won'] : [];
}

export function sweepBuilds(): string[] {
  const rows = FAMILY_IDS.map((build) => {
    const runs = playRuns(planTwoRounds, RUNS / 2, { build });
    const held = runs
      .filter((run) => run.isWon)
      .map(({ relics }) => relics.filter((family) => family === build).length);
    return { build, 'wins %': winsOf(runs), 'relics of the family': mean(held) };
  });
  console.table(rows);
  return rows.filter((row) => row['wins %'] < 35).map(({ build }) => `the ${build} build is weak`);
}

/** The health that the planner saves, or less than any such figure if it loses. A quicker win settles a tie. */
function resultOf(opening: Combat): number {
  let combat = opening;
  while (!isDecided(combat)) combat = foresee(combat, planTwoRounds(combat));
  const lost = healthOf(opening.heroes) - healthOf(combat.heroes);
  return isWon(combat) ? -lost - combat.round / 100 : -healthOf(opening.heroes) - healthOf(combat.foes);
}

/** One in `every` of the planner's combats, before any relic has touched it. */
function cases(every: number): Combat[] {
  const all = playRuns(planTwoRounds, RUNS).flatMap(({ combats }) => combats);
  const sample = all.filter((_, index) => index % every === 0);
  console.log(`${sample.length} combats`);
  return sample.map(({ opening }) => {
    const heroes = opening.heroes.map((hero) => ({ ...hero, block: 0 }));
    return { ...opening, heroes, foes: opening.foes.map((foe) => ({ ...foe, poison: 0, marked: 0 })) };
  });
}

/** A tie counts for all who share it, unless it is no higher than `floor`. */
function reportBest(names: readonly string[], results: number[][], floor = -Infinity): string[] {
  return reportShares(
    names.map((name, index) => [
      name,
      results.map((row) => row[index] === Math.max(...row) && item(row, index) > floor),
    ]),
  );
}

/** Each combat is played again with each relic that the party lacks. One that does not help is never the best. */
export function sweepRelics(): string[] {
  const results = cases(2).map(({ heroes, foes, relics }) => {
    const without = resultOf(openCombat(heroes, foes, relics));
    return RELIC_IDS.map((relic) =>
      relics.includes(relic) ? 0 : resultOf(openCombat(heroes, foes, [...relics, relic])) - without,
    );
  });
  return reportBest(RELIC_IDS, results, 0);
}

/** Each combat is played by all ten parties. The best hero is the one whose six parties do best in all. */
export function sweepHeroes(): string[] {
  const parties = HERO_IDS.flatMap((a, index) =>
    HERO_IDS.slice(index + 1).map((b) => HERO_IDS.filter((id) => id !== a && id !== b)),
  );
  const results = cases(5).map(({ foes, relics }) => {
    const byParty = parties.map((party) => resultOf(openCombat(party.map(recruit), foes, relics)));
    return HERO_IDS.map((id) =>
      byParty.reduce((sum, result, index) => sum + (item(parties, index).includes(id) ? result : 0), 0),
    );
  });
  console.table(
    parties.map((heroes) => ({
      party: heroes.join(),
      'wins %': winsOf(playRuns(planTwoRounds, RUNS / 5, { heroes })),
    })),
  );
  return reportBest(Object.keys(HEROES), results);
}
