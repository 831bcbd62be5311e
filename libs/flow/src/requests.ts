import type { Profile, ProfileTypes } from '@arcade/profile';
import {
  dailySeed,
  dailyTerms,
  dayAt,
  isDailyOf,
  modeOf,
  readPacked,
  unlessRefused,
  unpackRecording,
  type Packed,
  type Rulebook,
  startSeats,
  type Recording,
  type Save,
} from '@arcade/sim';

/** What to play. A restart asks for the same again. */
export interface RunRequest<G extends ProfileTypes> {
  mode: G['setup']['mode'];
  /** Today's daily run, whichever day it is when the run starts. */
  isDaily?: boolean;
  /** With none, each try gets a new one. */
  seed?: number;
  /** Fields of the set-up that are not the player's to choose. */
  terms?: Partial<G['setup']>;
  rival?: Recording<G>;
}

/** Another go at a recording's seed, on its terms. Only a ranked run has a score to beat. */
export function rematchOf<G extends ProfileTypes>(
  { rulebook }: Profile<G>,
  recording: Recording<G>,
  isRanked: boolean,
): RunRequest<G> {
  const { seed, setup } = recording;
  const rival = isRanked ? { ...recording, others: undefined } : undefined;
  return { mode: setup.mode, seed, terms: rulebook.termsOf(setup), rival };
}

/** What a saved run must have been started from. */
export function requestOf<G extends ProfileTypes>(
  profile: Profile<G>,
  { recording, rival }: Save<G>,
): RunRequest<G> {
  const { mode } = recording.setup;
  if (recording.day !== undefined && (!rival || profile.isFinished(rival))) return { mode, isDaily: true };
  if (rival) return rematchOf(profile, rival, true);
  const { rulebook } = profile;
  return modeOf(rulebook, mode).tracks ? { mode, terms: rulebook.termsOf(recording.setup) } : { mode };
}

const puzzleOf = (mode: string, seed: number): string => `${mode}-${seed.toString(36)}`;

/** Whether the player has tried or watched this puzzle, so that a try at it would be practice. */
export function isSpoiled<G extends ProfileTypes>(
  { rulebook, seen, results }: Profile<G>,
  mode: string,
  seed: number,
): boolean {
  if (!rulebook.isPuzzle) return false;
  const puzzle = puzzleOf(mode, seed);
  // A run's identity opens with its puzzle.
  return (
    seen.find(puzzle) !== undefined || results.finished.lines().some(([run]) => run.startsWith(`${puzzle}-`))
  );
}

export function noteSeen<G extends ProfileTypes>(profile: Profile<G>, { setup, seed }: Recording<G>): void {
  if (profile.rulebook.isPuzzle && !isSpoiled(profile, setup.mode, seed))
    profile.seen.add([[puzzleOf(setup.mode, seed), profile.now(), null]]);
}

/** What a new run takes from the player and from chance. */
export interface Choices<G extends ProfileTypes> {
  setupFor: (mode: G['setup']['mode']) => G['setup'];
  /** For a request that names none. */
  seed: number;
  id: number;
}

/** Starts the run that a request asks for. A challenge on today's seed and terms is today's daily too. */
export function startRun<G extends ProfileTypes>(
  profile: Profile<G>,
  request: RunRequest<G>,
  { setupFor, seed: ownSeed, id }: Choices<G>,
): Save<G> {
  const { rulebook } = profile;
  const today = dayAt(profile.now());
  const terms = request.isDaily ? dailyTerms(rulebook, today) : request.terms;
  const setup = { ...setupFor(request.isDaily ? rulebook.daily.mode : request.mode), ...terms };
  const seed = request.isDaily ? dailySeed(rulebook.rules.id, today) : (request.seed ?? ownSeed);
  const run = startSeats(rulebook, seed, setup);
  const { recording } = run;
  recording.id = id;
  if (isDailyOf(rulebook, recording, today)) recording.day = today;
  if (recording.day !== undefined || request.seed !== undefined) {
    const hasDaily = recording.day !== undefined && profile.results.dailies.on(today) !== undefined;
    if (rulebook.isPuzzle && (hasDaily || isSpoiled(profile, setup.mode, seed))) recording.practice = true;
    noteSeen(profile, recording);
  }
  return { ...run, rival: request.isDaily ? bestDaily(profile, today) : request.rival };
}

/** Nothing if it is damaged, which costs a ghost and never the player's run. */
export function readGhost<G extends ProfileTypes>(
  rulebook: Rulebook<G>,
  packed: Packed | undefined,
): Recording<G> | undefined {
  return packed && unlessRefused(() => unpackRecording(rulebook.rules, readPacked(rulebook, packed)));
}

function bestDaily<G extends ProfileTypes>(
  { rulebook, results }: Profile<G>,
  day: string,
): Recording<G> | undefined {
  const best = results.dailies.on(day);
  const recording = readGhost(rulebook, best && !best.unranked ? results.replays.of(best) : undefined);
  return recording && isDailyOf(rulebook, recording, day) ? recording : undefined;
}
