import * as v from 'valibot';
import { siteSchema } from '@arcade/escape-lab-rules/layout-schema';
import { levelSchema } from '@arcade/escape-lab-rules/visit';

export const optionsSchema = v.object({
  level: v.fallback(levelSchema, 1),
  timed: v.fallback(v.boolean(), true),
  site: v.fallback(siteSchema, 'lab'),
});

export type Options = v.InferOutput<typeof optionsSchema>;
