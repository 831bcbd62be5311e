import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILDS } from '@arcade/browser';
import * as v from 'valibot';

const stepSchema = v.union([
  v.object({ press: v.string() }),
  v.object({ click: v.string() }),
  v.object({ wait: v.number() }),
]);

/** A run played by the game's bot, which is made with the arguments in `bot`. */
const botRunSchema = v.object({
  setup: v.looseObject({ mode: v.string() }),
  steps: v.number(),
  seed: v.optional(v.number(), 4242),
  bot: v.optional(v.array(v.unknown()), []),
  ending: v.optional(v.unknown()),
});

export type BotRun = v.InferOutput<typeof botRunSchema>;

const scenarioSchema = v.object({
  name: v.string(),
  /** A static folder, relative to the scenario's file. One of our games is named by `game` instead. */
  folder: v.optional(v.string()),
  game: v.optional(v.string()),
  page: v.optional(v.string(), ''),
  viewport: v.optional(v.tuple([v.number(), v.number()]), [900, 800]),
  density: v.optional(v.number(), 1),
  /** From the loaded page to play. */
  start: v.optional(v.array(stepSchema), []),
  /** Pressed in turn, four a second. With none, the page is measured while it waits. */
  keys: v.optional(v.array(v.string()), []),
  holdMs: v.optional(v.number(), 40),
  seconds: v.optional(v.number(), 5),
  input: v.optional(v.picklist(['keyboard', 'touch', 'pad']), 'keyboard'),
  /** Measures this run's replay, from 30 seconds before the bot stops: the way to reach a late stage of play. */
  watch: v.optional(botRunSchema),
  /** For `bench:flows`. */
  runs: v.optional(v.array(botRunSchema), []),
});

export type Scenario = v.InferOutput<typeof scenarioSchema> & { folder: string };

/** A JSON file holds a list of scenarios. Anything else is a static folder, measured while it waits. */
export function readScenarios(path: string, changes: object): Scenario[] {
  const isList = path.endsWith('.json');
  const listed = isList
    ? (JSON.parse(readFileSync(path, 'utf8')) as object[])
    : [{ name: path, folder: resolve(path) }];
  return v
    .parse(
      v.array(scenarioSchema),
      listed.map((scenario) => ({ ...scenario, ...changes })),
    )
    .map((scenario) => ({
      ...scenario,
      folder: scenario.game ? join(BUILDS, scenario.game) : resolve(dirname(path), scenario.folder ?? '.'),
    }));
}

export function ownScenarios(changes: object = {}): Scenario[] {
  const folder = fileURLToPath(new URL('../scenarios', import.meta.url));
  return readdirSync(folder).flatMap((file) => readScenarios(join(folder, file), changes));
}
