import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILDS } from '@arcade/browser';
import * as v from 'valibot';

export const INPUTS = ['keyboard', 'touch', 'pad'] as const;

const stepSchema = v.union([
  v.object({ press: v.string() }),
  v.object({ click: v.string() }),
  v.object({ wait: v.number() }),
]);

/** A run played by the game's bot, which is made with the arguments in `bot`. */
const botRunSchema = v.object({
  steps: v.number(),
  bot: v.optional(v.array(v.unknown()), []),
  /** Sent over and over after the bot's steps, to make a short game's recording long. */
  dithering: v.optional(v.object({ commands: v.array(v.unknown()), times: v.number() })),
  /** What ends the run after its steps: this command, the bot itself, or else time. */
  ending: v.optional(v.unknown()),
  botEnds: v.optional(v.boolean(), false),
});
export type BotRun = v.InferOutput<typeof botRunSchema>;

const scenarioSchema = v.object({
  name: v.string(),
  /** A static folder, relative to the scenario's file, and a page in it. */
  folder: v.optional(v.string()),
  page: v.optional(v.string(), ''),
  /** Or one of our games, a mode, and the rest of that mode's setup for its bot. */
  game: v.optional(v.string()),
  mode: v.optional(v.string(), 'classic'),
  setup: v.optional(v.looseObject({}), {}),
  seed: v.optional(v.number(), 7),
  /** What the player has stored, by name, such as the awards that open a late level. */
  stored: v.optional(v.record(v.string(), v.unknown())),

  viewport: v.optional(v.tuple([v.number(), v.number()]), [900, 800]),
  density: v.optional(v.number(), 1),
  /** From the loaded page to play. */
  start: v.optional(v.array(stepSchema), []),
  seconds: v.optional(v.number(), 5),

  input: v.optional(v.picklist(INPUTS), 'keyboard'),
  /** Pressed in turn, four a second. With none, the page is measured while it waits. */
  keys: v.optional(v.array(v.string()), []),
  holdMs: v.optional(v.number(), 40),
  /** What a finger taps and a pad presses instead. By default they follow the arrows among the keys. */
  taps: v.optional(v.array(v.string())),
  buttons: v.optional(v.array(v.number())),

  stage: v.optional(v.picklist(['early', 'late']), 'early'),
  /** The late stage resumes this run. Where blind play would end it at once, its replay is watched instead. */
  late: v.optional(v.object({ ...botRunSchema.entries, isWatched: v.optional(v.boolean(), false) })),
  /** For `bench:flows`. */
  runs: v.optional(v.array(botRunSchema), []),
});
export type Scenario = v.InferOutput<typeof scenarioSchema> & { folder: string };

/** A list of scenarios, or one whose members share some fields. */
type ScenarioFile = object[] | { shared: object; scenarios: object[] };

/** A path that is not a JSON file is a static folder, measured while it waits. */
function readScenarios(path: string, changes: object): Scenario[] {
  const file = path.endsWith('.json')
    ? (JSON.parse(readFileSync(path, 'utf8')) as ScenarioFile)
    : [{ name: path, folder: resolve(path) }];
  const { shared, scenarios } = Array.isArray(file) ? { shared: {}, scenarios: file } : file;
  return scenarios.map((fields) => {
    const scenario = v.parse(scenarioSchema, { ...shared, ...fields, ...changes });
    const { game, mode, seed, folder = '.' } = scenario;
    return game
      ? { ...scenario, folder: join(BUILDS, game), page: `?mode=${mode}&seed=${seed}` }
      : { ...scenario, folder: resolve(dirname(path), folder) };
  });
}

/** Ours, then those at the paths, whose names match. */
export function chooseScenarios(only: string, paths: string[] = [], changes: object = {}): Scenario[] {
  const own = fileURLToPath(new URL('../scenarios', import.meta.url));
  return [...readdirSync(own).map((file) => join(own, file)), ...paths]
    .flatMap((path) => readScenarios(path, changes))
    .filter(({ name }) => new RegExp(only, 'i').test(name));
}
