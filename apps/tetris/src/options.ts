import { integer } from '@arcade/sim';
import * as v from 'valibot';
import {
  BASE_HANDLING,
  HANDLING_RANGES,
  releasedHandlingFields,
  THIRDS,
  type Handling,
} from '@arcade/tetris-rules/handling';
import { strengthSchema } from '@arcade/tetris-rules/opponent';
import { rungSchema } from '@arcade/tetris-rules/rivals';
import { handicapSchema } from '@arcade/tetris-rules/bout';
import { MAX_START_LEVEL } from '@arcade/tetris-rules/tuning';

export type Timing = keyof typeof HANDLING_RANGES;

/** In milliseconds: longer than a new player's fingers overlap, and too short to feel like a stall. */
const SAFE_PAUSES = { shiftPause: 200, softPause: 300 };

const unlessChosen = (
  schema: v.GenericSchema<unknown, number>,
): v.GenericSchema<unknown, number | undefined> => v.fallback(v.optional(schema), undefined);
const milliseconds = (timing: Timing): v.GenericSchema<unknown, number | undefined> =>
  unlessChosen(integer(HANDLING_RANGES[timing].min, HANDLING_RANGES[timing].max));

export const optionsSchema = v.object({
  level: v.fallback(integer(1, MAX_START_LEVEL), 1),
  strength: v.fallback(strengthSchema, 2),
  rung: v.fallback(rungSchema, 1),
  handicap: v.fallback(handicapSchema, 0),
  hint: v.fallback(v.boolean(), false),
  finesseTips: v.fallback(v.boolean(), false),
  preset: v.fallback(v.picklist(['classic', 'modern']), 'classic'),
  theme: v.fallback(v.optional(v.picklist(['light', 'dark'])), undefined),
  patterns: v.fallback(v.boolean(), false),
  ghost: v.fallback(v.boolean(), true),
  touchButtons: v.fallback(v.boolean(), true),
  softDrop: v.fallback(releasedHandlingFields.softDrop, BASE_HANDLING.softDrop),
  delay: milliseconds('delay'),
  interval: milliseconds('interval'),
  shiftPause: milliseconds('shiftPause'),
  softPause: milliseconds('softPause'),
  /** In ticks, as released games stored the first two of those. */
  das: unlessChosen(releasedHandlingFields.das),
  arr: unlessChosen(releasedHandlingFields.arr),
});

export type Options = v.InferOutput<typeof optionsSchema>;

/** A player who had tuned their handling before there were pauses gets none until they ask. */
export function handlingOf(options: Options): Handling {
  const { das, arr, softDrop } = options;
  const isTuned = (das ?? arr) !== undefined;
  const chosen = (timing: Timing): number | undefined =>
    options[timing] && options[timing] * THIRDS.millisecond;
  const pause = (timing: keyof typeof SAFE_PAUSES): number =>
    chosen(timing) ?? (isTuned ? 0 : SAFE_PAUSES[timing] * THIRDS.millisecond);
  return {
    delay: chosen('delay') ?? (das && das * THIRDS.tick) ?? BASE_HANDLING.delay,
    interval: chosen('interval') ?? (arr && arr * THIRDS.tick) ?? BASE_HANDLING.interval,
    softDrop,
    shiftPause: pause('shiftPause'),
    softPause: pause('softPause'),
  };
}
