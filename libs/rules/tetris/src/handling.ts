import { integer } from '@arcade/sim';
import * as v from 'valibot';

/** Handling counts time in thirds of a millisecond, so that both a millisecond and a tick are whole. */
export const THIRDS = { millisecond: 3, tick: 50 };

/** In milliseconds. */
export const HANDLING_RANGES = {
  delay: { min: 16, max: 400 },
  interval: { min: 0, max: 100 },
  shiftPause: { min: 0, max: 400 },
  softPause: { min: 0, max: 600 },
};
/** The highest soft-drop setting, which reaches the floor at once. */
export const INSTANT_SOFT_DROP = 45;

const time = ({ min, max }: { min: number; max: number }): v.GenericSchema<unknown, number> =>
  integer(min * THIRDS.millisecond, max * THIRDS.millisecond);

/** As released games had it, with `das` and `arr` in ticks. */
export const releasedHandlingFields = {
  das: integer(1, 20),
  arr: integer(0, 6),
  softDrop: integer(5, INSTANT_SOFT_DROP),
};

const currentSchema = v.object({
  /** Before a held direction repeats. */
  delay: time(HANDLING_RANGES.delay),
  /** Between repeats; at 0 the piece goes straight to the wall. */
  interval: time(HANDLING_RANGES.interval),
  /** How many times faster than gravity. */
  softDrop: releasedHandlingFields.softDrop,
  /** How long a new piece ignores a direction that is still held. */
  shiftPause: time(HANDLING_RANGES.shiftPause),
  /** How long it ignores a soft drop that is still held. */
  softPause: time(HANDLING_RANGES.softPause),
});
export type Handling = v.InferOutput<typeof currentSchema>;

function fromTicks({ das, arr, softDrop }: { das: number; arr: number; softDrop: number }): Handling {
  return { delay: das * THIRDS.tick, interval: arr * THIRDS.tick, softDrop, shiftPause: 0, softPause: 0 };
}

export const handlingSchema = v.union([
  currentSchema,
  v.pipe(v.object(releasedHandlingFields), v.transform(fromTicks)),
]);

/** For a set-up that names none. */
export const BASE_HANDLING = fromTicks({ das: 10, arr: 2, softDrop: 20 });

/** How many repeats fall due in the tick that brings a direction to `ticks` ticks held. */
export function repeatsDue({ delay, interval }: Handling, ticks: number): number {
  const since = ticks * THIRDS.tick - delay;
  if (since < 0) return 0;
  if (interval === 0) return Infinity;
  const dueBy = (elapsed: number): number => (elapsed < 0 ? 0 : Math.floor(elapsed / interval) + 1);
  return dueBy(since) - dueBy(since - THIRDS.tick);
}

export function ticksIn(thirds: number): number {
  return Math.ceil(thirds / THIRDS.tick);
}
