import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { DEFAULT_HANDLING, handlingFields } from '@arcade/tetris-rules/handling';
import { strengthSchema } from '@arcade/tetris-rules/opponent';
import { MAX_START_LEVEL } from '@arcade/tetris-rules/tuning';

export const optionsSchema = v.object({
  level: v.fallback(integer(1, MAX_START_LEVEL), 1),
  strength: v.fallback(strengthSchema, 2),
  hint: v.fallback(v.boolean(), false),
  finesseTips: v.fallback(v.boolean(), false),
  preset: v.fallback(v.picklist(['classic', 'modern']), 'classic'),
  theme: v.fallback(v.optional(v.picklist(['light', 'dark'])), undefined),
  patterns: v.fallback(v.boolean(), false),
  ghost: v.fallback(v.boolean(), true),
  touchButtons: v.fallback(v.boolean(), true),
  das: v.fallback(handlingFields.das, DEFAULT_HANDLING.das),
  arr: v.fallback(handlingFields.arr, DEFAULT_HANDLING.arr),
  softDrop: v.fallback(handlingFields.softDrop, DEFAULT_HANDLING.softDrop),
});

export type Options = v.InferOutput<typeof optionsSchema>;
