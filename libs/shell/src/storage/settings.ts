import { integer } from '@arcade/sim';
import * as v from 'valibot';

const bindingSchema = v.object({
  keys: v.pipe(v.array(v.string()), v.readonly()),
  pad: v.pipe(v.array(integer()), v.readonly()),
});

/** The settings that every game has. One left undefined follows the browser or the game. */
export const settingsSchema = v.object({
  language: v.fallback(v.optional(v.picklist(['en', 'fr'])), undefined),
  reducedMotion: v.fallback(v.optional(v.boolean()), undefined),
  mode: v.fallback(v.optional(v.string()), undefined),
  name: v.fallback(v.string(), ''),
  music: v.fallback(integer(0, 100), 70),
  effects: v.fallback(integer(0, 100), 90),
  muted: v.fallback(v.boolean(), false),
  vibration: v.fallback(v.boolean(), true),
  speed: v.fallback(integer(50, 100), 100),
  bindings: v.fallback(v.record(v.string(), bindingSchema), {}),
  hasPlayed: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
