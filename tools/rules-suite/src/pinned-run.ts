import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  checkPacked,
  openParcel,
  packRecording,
  replay,
  unpackRecording,
  wrapParcel,
  type Rules,
  type RuleTypes,
  type Run,
} from '@arcade/sim';
import { expect } from 'vitest';

/**
 * Replays the run kept in `recordings/` beside the test. It must end on the same tick with the same result,
 * or players' replays and challenge links would not. A missing file is recorded, except in CI.
 */
export async function expectPinnedRun<G extends RuleTypes>(
  rules: Rules<G>,
  name: string,
  record: () => Run<G>,
): Promise<void> {
  const file = join(
    dirname(expect.getState().testPath ?? ''),
    'recordings',
    `${name.replace(/\W+/g, '-')}.txt`,
  );
  if (!existsSync(file) && !process.env.CI) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${await wrapParcel('replay', packRecording(record().recording))}\n`);
  }
  const packed = checkPacked(rules, (await openParcel(readFileSync(file, 'utf8'))).content);
  const advice = `The rules have changed. If this mode is released, raise their version. Then delete ${file} to record it anew`;
  const replayed = (): unknown => replay(rules, unpackRecording(rules, packed)).outcome;
  expect(packed.result).toBeDefined();
  expect(replayed, advice).not.toThrow();
  expect([rules.version, replayed()], advice).toEqual([packed.version, packed.result]);
}
