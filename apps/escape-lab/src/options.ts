import * as v from 'valibot';
import { levelSchema } from '@arcade/escape-lab-rules/protocol-state';

export const optionsSchema = v.object({
  level: v.fallback(levelSchema, 1),
  timed: v.fallback(v.boolean(), true),
});

export type Options = v.InferOutput<typeof optionsSchema>;
