import * as v from 'valibot';

export const optionsSchema = v.object({
  timed: v.fallback(v.boolean(), true),
});

export type Options = v.InferOutput<typeof optionsSchema>;
