import type { Awards } from './awards';
import { dailySeed } from './daily';
import type { Language } from './formats';
import type { Recording, Save } from './recording';
import type { Limits } from './refusal';
import type { Rules, RuleTypes } from './rules';
import type { Schema } from './schemas';

export interface RulebookTypes extends RuleTypes {
  setup: { mode: string };
  /** What adds up across runs. */
  progress: unknown;
}

/** The limits of a mode that can go on for ever. No mode allows more. */
export const LONGEST_RUN: Limits = { minutes: 360, moves: 500_000 };

/** The next command that a run is owed for what the others have done, if any. It reads the states alone. */
export type Referee<G extends RuleTypes> = (
  state: Readonly<G['state']>,
  others: readonly Readonly<G['state']>[],
) => G['command'] | undefined;

/** How several runs meet. They touch each other only through the referee's commands, which they record. */
export interface MatchRules<G extends RulebookTypes> {
  /** The seats after the first. Each makes its set-up from the first one's. */
  seats: readonly { player: 'person' | 'bot'; setupFrom: (first: G['setup']) => G['setup'] }[];
  /** Absent from a race, whose runs only share a clock. */
  referee?: Referee<G>;
}

export interface Mode<G extends RulebookTypes> {
  id: G['setup']['mode'];
  /** Set so that the costliest run within them is checked in under two seconds. */
  limits: Limits;
  /** The score is a time, or something else to keep low. */
  lowestWins?: boolean;
  /** False for a mode with no scores to keep, such as a lesson. */
  hasBoard?: boolean;
  /**
   * For a mode of fixed tracks, on which the seed decides nothing. Each track has a board of its own, and a pack
   * of friends' runs to race.
   */
  tracks?: { count: number; numberIn: (setup: G['setup']) => number };
  /** Absent from a mode that is one run. */
  match?: Readonly<MatchRules<G>>;
  /** For a mode whose people all play the one run. Their commands say who gave them. */
  peopleInRun?: (setup: G['setup']) => number;
  /** A partner on another device has the same seed, so a restart keeps the seed and the set-up. */
  hasPartner?: boolean;
  /** Play starts after a countdown. */
  hasCountdown?: boolean;
  /** Whether a finished run may enter the mode's board. By default, all may. */
  isRanked?: (state: Readonly<G['state']>) => boolean;
  /** How a score reads, if it is not a plain number. */
  formatScore?: (score: number, language: Language) => string;
  /** How far apart two scores are, if that does not read as a score does. */
  formatMargin?: (higher: number, lower: number, language: Language) => string;
  /** The storage key of its top ten, if the game's brief names one. */
  topTenKey?: string;
}

/** What a player keeps from run to run, besides scores. */
export interface ProgressRules<G extends RulebookTypes> {
  schema: Schema<G['progress']>;
  initial: G['progress'];
  /** What a run has earned so far. It is merged in at each save, so it must add nothing the second time. */
  earnedBy: (run: Readonly<Save<G>>, progress: Readonly<G['progress']>) => G['progress'];
  /** Joins two copies. Neither their order nor a repeat may change the result. */
  merge: (a: G['progress'], b: G['progress']) => G['progress'];
}

/** A game without its page: all that is needed to judge a run, in a browser or on a server. */
export interface Rulebook<G extends RulebookTypes> {
  /** `Readonly` makes TypeScript compare the members, so a game whose types add to `G` can use this rulebook. */
  rules: Readonly<Rules<G>>;
  /** The first is selected on a first visit. */
  modes: readonly [Readonly<Mode<G>>, ...Readonly<Mode<G>>[]];
  /** The fields of the set-up that are the same for everyone in a daily run. */
  daily: Partial<G['setup']> & Pick<G['setup'], 'mode'>;
  /** The mode that the daily was in, if it has changed. Stored results that name no mode are in that one. */
  formerDaily?: G['setup']['mode'];
  /** More of those fields, if some depend on the day. */
  dailyOn?: (day: string) => Partial<G['setup']>;
  /** The fields of a set-up that decide how hard it is. A challenger plays on these. */
  termsOf: (setup: G['setup']) => Partial<G['setup']>;
  /** Knowing a seed's answers is the whole game, so only the first try at a daily or a challenge counts. */
  isPuzzle?: boolean;
  /** True once no command can change the outcome, though some ticks remain before the rules give it. */
  isDecided?: (state: G['state']) => boolean;
  /** The score of a puzzle that is lost, where the player may still play on off the boards. It stands as the day's result. */
  concededScore?: (state: G['state']) => number | undefined;
  /** What a run has won so far. It is asked at each save and at the end, but never of a practice run. */
  awardsFor?: (run: Readonly<Save<G>>) => Awards;
  progress?: ProgressRules<G>;
}

/** The first mode stands in for an unknown one. */
export function modeOf<G extends RulebookTypes>({ modes }: Rulebook<G>, id: string | undefined): Mode<G> {
  return modes.find((mode) => mode.id === id) ?? modes[0];
}

/** The same for every copy of a run, however far each has got. */
export function identityOf({ setup, seed, id = 0 }: Omit<Recording<RulebookTypes>, 'moves'>): string {
  return `${setup.mode}-${seed.toString(36)}-${id.toString(36)}`;
}

/** A board is named after its mode, and then its track if the mode has those: `courses-3`. */
export function boardFor<G extends RulebookTypes>(rulebook: Rulebook<G>, setup: G['setup']): string {
  const { id, tracks } = modeOf(rulebook, setup.mode);
  return tracks ? `${id}-${tracks.numberIn(setup)}` : id;
}

/** The name of each board, with its mode. */
export function boardsOf<G extends RulebookTypes>({ modes }: Rulebook<G>): Map<string, Mode<G>> {
  const namesOf = ({ id, tracks }: Mode<G>): string[] =>
    tracks ? Array.from({ length: tracks.count }, (_, index) => `${id}-${index + 1}`) : [id];
  return new Map(modes.flatMap((mode) => namesOf(mode).map((name) => [name, mode])));
}

/** The board that a finished run may enter, if any. */
export function boardOf<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  { state, recording }: Save<G>,
): string | undefined {
  const mode = modeOf(rulebook, recording.setup.mode);
  return !recording.practice && hasScore(mode, state) ? boardFor(rulebook, recording.setup) : undefined;
}

/** Whether the score of a finished run means anything. */
export function hasScore<G extends RulebookTypes>(
  { hasBoard = true, isRanked }: Mode<G>,
  state: G['state'],
): boolean {
  return hasBoard && isRanked?.(state) !== false;
}

/** Above zero if `score` is the better, below zero if `other` is. */
export function leadOf({ lowestWins }: { lowestWins?: boolean }, score: number, other: number): number {
  return lowestWins ? other - score : score - other;
}

export function dailyTerms<G extends RulebookTypes>(
  { daily, dailyOn }: Rulebook<G>,
  day: string,
): Partial<G['setup']> {
  return { ...daily, ...dailyOn?.(day) };
}

export function isDailyOf<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  { seed, setup }: Pick<Recording<G>, 'seed' | 'setup'>,
  day: string,
): boolean {
  const fields: Record<string, unknown> = setup;
  return (
    seed === dailySeed(rulebook.rules.id, day) &&
    Object.entries(dailyTerms(rulebook, day)).every(([field, value]) => fields[field] === value)
  );
}
