import { readPacked } from './link';
import { unpackRecording } from './packing';
import { Playback } from './playback';
import type { Recording } from './recording';
import { Refusal } from './refusal';
import { boardOf, isDailyOf, type Rulebook, type RulebookTypes } from './rulebook';
import type { Outcome, Rules, RuleTypes } from './rules';

/** Slow work in small steps, so that a page can breathe between them. Each yields the share done, from 0 to 1. */
export type Work<T> = Generator<number, T, void>;

const STEPS_BETWEEN_YIELDS = 32;

/** What a recording's moves really give. Nothing here is taken from what it claims. */
export interface Verdict<G extends RulebookTypes> {
  /** With its true result. */
  recording: Recording<G>;
  outcome: Outcome;
  /** The board that it may enter, if any. */
  board: string | undefined;
  /** The day whose daily run it is, if it has that day's seed and set-up. */
  day: string | undefined;
  /** At its end, with the snapshots that make seeking quick. */
  playback: Playback<G>;
  /** Likewise, for the other runs of its match. */
  others: Playback<G>[];
}

/** Judges the content of a link or a file. It throws a `Refusal` unless that is a whole, legal run. */
export function verify<G extends RulebookTypes>(rulebook: Rulebook<G>, data: unknown): Verdict<G> {
  return complete(verifying(rulebook, data));
}

/** `verify`, in steps. `leeway` multiplies the mode's limits. */
export function* verifying<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  data: unknown,
  leeway = 1,
): Work<Verdict<G>> {
  const recording = unpackRecording(rulebook.rules, readPacked(rulebook, data, leeway));
  const { playback, others } = yield* replaying(rulebook.rules, recording);
  const { state, outcome } = playback;
  if (!outcome) throw new Refusal('damaged');
  recording.result = outcome;
  const day =
    recording.day !== undefined && isDailyOf(rulebook, recording, recording.day) ? recording.day : undefined;
  return { recording, outcome, board: boardOf(rulebook, { state, recording }), day, playback, others };
}

/** Plays a recording and the others of its match to their last step, whether or not the runs end there. */
export function* replaying<G extends RuleTypes>(
  rules: Rules<G>,
  recording: Recording<G>,
): Work<{ playback: Playback<G>; others: Playback<G>[] }> {
  const playback = new Playback(rules, recording);
  const others = recording.others?.map((other) => new Playback(rules, other)) ?? [];
  const longest = longestOf(playback, others);
  while (!longest.ended) {
    const step = longest.step + STEPS_BETWEEN_YIELDS;
    for (const each of [playback, ...others]) each.seek(step);
    yield longest.step / longest.length;
  }
  return { playback, others };
}

/** In a race, the first seat's run may end before the others do. */
export function longestOf<G extends RuleTypes>(
  first: Playback<G>,
  others: readonly Playback<G>[],
): Playback<G> {
  return others.reduce((longest, other) => (other.length > longest.length ? other : longest), first);
}

export function complete<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
