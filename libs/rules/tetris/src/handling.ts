import { integer } from '@arcade/sim';
import * as v from 'valibot';

export const MAX_DAS = 20;
export const MAX_ARR = 6;
/** The highest soft-drop setting, which reaches the floor at once. */
export const INSTANT_SOFT_DROP = 45;

export const handlingFields = {
  /** Ticks before a held direction repeats. */
  das: integer(1, MAX_DAS),
  /** Ticks between repeats; at 0 the piece goes straight to the wall. */
  arr: integer(0, MAX_ARR),
  /** How many times faster than gravity. */
  softDrop: integer(5, INSTANT_SOFT_DROP),
};

export const handlingSchema = v.object(handlingFields);
export type Handling = v.InferOutput<typeof handlingSchema>;

export const DEFAULT_HANDLING: Handling = { das: 10, arr: 2, softDrop: 20 };
