import { item, seededRandom, shuffled } from '@arcade/sim';
import { BEARERS, RELICS, type Relic } from './content/relics';
import { bossOf, encountersOf, healthFor, referenceFight, type Encounter } from './encounters';
import type { Report } from './events';
import { enlist, ROLES, type Hero } from './fight';
import { copyOf } from './foresight';
import { intentAt, type Intent } from './intent';
import { solutionOf } from './solutions';
import type { Campaign, Setup, State } from './state';
import { CAMP_HEALING_PERCENT, STARTING_RESOURCE } from './tuning';

const RELIC_STREAM = 1;

export function startLegend(seed: number, setup: Setup): State {
  const { language, party, spell, difficulty = 'normal', riddles } = setup;
  const encounters = encountersOf(seed, riddles);
  const first = item(encounters, 0);
  const random = seededRandom(seed, RELIC_STREAM);
  return {
    phase: 'gauge',
    language,
    random,
    fight: { round: 1, heroes: enlist(party), spell, boss: bossOf(first), relics: [] },
    riddle: { index: first.riddle, wrong: [] },
    campaign: {
      difficulty,
      encounters,
      hoard: shuffled(random, RELICS),
      scores: [],
      past: [],
      isRewound: false,
    },
  };
}

/** The fight under way, or at a camp the one to come. */
export function encounterOf({ encounters, scores }: Campaign): Encounter {
  return item(encounters, scores.length);
}

/** What the boss is about to do. Only Legend tells. */
export function announcedIntent({ phase, fight, campaign }: State): Intent | undefined {
  return campaign && phase === 'fight' ? intentAt(encounterOf(campaign).intents, fight.round) : undefined;
}

/** One for each hero, and never the same twice. */
export function relicsOffered({ hoard, scores }: Campaign): Relic[] {
  return ROLES.map((role) =>
    item(
      hoard.filter((relic) => BEARERS[relic] === role),
      scores.length - 1,
    ),
  );
}

/** Takes the solver's answer, which sets the boss's health. Any other figure is refused, in a replay too. */
export function gauge(state: State, damage: number, report: Report): boolean {
  const { campaign } = state;
  if (
    !campaign ||
    state.phase !== 'gauge' ||
    damage !== solutionOf(referenceFight(encounterOf(campaign))).damage
  )
    return false;
  state.fight.boss = bossOf(encounterOf(campaign), healthFor(damage, campaign.difficulty));
  state.phase = 'fight';
  report({ type: 'arrival' });
  return true;
}

export function healthAfterCamp({ health, maxHealth }: Hero): number {
  return Math.min(maxHealth, health + Math.ceil((maxHealth * CAMP_HEALING_PERCENT) / 100));
}

/** Takes a relic, heals, and walks on to the next boss. */
export function breakCamp(state: State, relic: Relic, report: Report): boolean {
  const { campaign } = state;
  if (!campaign || state.phase !== 'camp' || !relicsOffered(campaign).includes(relic)) return false;
  const { heroes, spell, relics } = state.fight;
  const encounter = encounterOf(campaign);
  const rested = heroes.map((hero) => ({
    ...hero,
    health: healthAfterCamp(hero),
    resource: STARTING_RESOURCE[hero.role],
  }));
  state.fight = { round: 1, heroes: rested, spell, boss: bossOf(encounter), relics: [...relics, relic] };
  state.riddle = { index: encounter.riddle, wrong: [] };
  state.phase = 'gauge';
  campaign.past = [];
  report({ type: 'relic' });
  return true;
}

/** Goes back to the start of a round of the fight just lost. */
export function rewind(state: State, round: number, report: Report): boolean {
  const { campaign } = state;
  const fight = campaign?.past[round - 1];
  if (!campaign || state.phase !== 'fallen' || !fight) return false;
  state.fight = copyOf(fight);
  state.riddle.wrong = [];
  state.phase = 'fight';
  campaign.past.length = round - 1;
  campaign.isRewound = true;
  report({ type: 'rewind' });
  return true;
}

export function surrender(state: State, report: Report): boolean {
  if (state.phase !== 'fallen') return false;
  state.phase = 'lost';
  report({ type: 'yield' });
  return true;
}
