import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  readPacked,
  openParcel,
  replay,
  Run,
  unpackRecording,
  type Recording,
  type Rules,
  type RuleTypes,
} from '@arcade/sim';
import { rulebookOf } from './stored';

const folderOf = (game: string): string =>
  fileURLToPath(new URL(`../../../libs/rules/${game}/src/recordings/`, import.meta.url));

/** Each mode has one pinned run, which is named after it. */
export function modesOf(game: string): string[] {
  return readdirSync(folderOf(game)).map((file) => file.replace('.txt', ''));
}

export async function pinnedRun<G extends RuleTypes>(rules: Rules<G>, mode: string): Promise<Recording<G>> {
  const { content } = await openParcel(readFileSync(`${folderOf(rules.id)}${mode}.txt`, 'utf8'));
  return unpackRecording(rules, readPacked(await rulebookOf(rules.id), content));
}

/** The run as it stood after half of its moves. */
export function halfWayThrough<G extends RuleTypes>(rules: Rules<G>, finished: Recording<G>): Run<G> {
  const moves = finished.moves.slice(0, finished.moves.length >> 1);
  const recording = { ...finished, moves, ticks: moves.at(-1)?.[0] ?? 0, result: undefined };
  return new Run(rules, { recording, state: replay(rules, recording).state });
}
