import { integer, LANGUAGES, listUpTo, nameSchema, tableUpTo, textUpTo } from '@arcade/sim';
import * as v from 'valibot';

const language = v.fallback(v.optional(v.picklist(LANGUAGES)), undefined);
const bindingSchema = v.object({ keys: listUpTo(textUpTo(40), 120), pad: listUpTo(integer(), 32) });

/** The settings that every game has. One left undefined follows the browser or the game. */
export const settingsSchema = v.object({
  language,
  reducedMotion: v.fallback(v.optional(v.boolean()), undefined),
  mode: v.fallback(v.optional(textUpTo(64)), undefined),
  name: v.fallback(nameSchema, ''),
  music: v.fallback(integer(0, 100), 70),
  effects: v.fallback(integer(0, 100), 90),
  muted: v.fallback(v.boolean(), false),
  vibration: v.fallback(v.boolean(), true),
  speed: v.fallback(integer(50, 100), 100),
  hasPlayed: v.fallback(v.boolean(), false),
  /** Remapped keys as released games stored them, action by action. The shell turns them into `remaps`. */
  bindings: v.fallback(v.optional(tableUpTo(bindingSchema, 32)), undefined),
});

/** The settings that hold for every page of an origin. */
export const siteSettingsSchema = v.object({
  language,
  /** The address at which the home page was last seen. */
  home: v.fallback(v.optional(textUpTo(2000)), undefined),
});

/** For each key or button that the player has remapped: its action, or null if it now has none. */
export const remapsSchema = v.fallback(tableUpTo(v.optional(v.nullable(textUpTo(40))), 500), {});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type SiteSettings = v.InferOutput<typeof siteSettingsSchema>;
export type Remaps = v.InferOutput<typeof remapsSchema>;
