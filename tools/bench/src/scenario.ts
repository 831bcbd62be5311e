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
  seconds: v.optional(v.number(), 8),
});

export type Scenario = v.InferOutput<typeof scenarioSchema> & { folder: string };

/** A JSON file holds a list of scenarios. Anything else is a static folder, measured while it waits. */
export function readScenarios(path: string): Scenario[] {
  const isList = path.endsWith('.json');
  const listed: unknown = isList
    ? JSON.parse(readFileSync(path, 'utf8'))
    : [{ name: path, folder: resolve(path) }];
  return v.parse(v.array(scenarioSchema), listed).map((scenario) => ({
    ...scenario,
    folder: scenario.game ? join(BUILDS, scenario.game) : resolve(dirname(path), scenario.folder ?? '.'),
  }));
}

export function ownScenarios(): Scenario[] {
  const folder = fileURLToPath(new URL('../scenarios', import.meta.url));
  return readdirSync(folder).flatMap((file) => readScenarios(join(folder, file)));
}
