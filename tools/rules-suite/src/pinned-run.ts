import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  openParcel,
  packRecording,
  claimOf,
  verify,
  wrapParcel,
  type Rulebook,
  type RulebookTypes,
  type Run,
} from '@arcade/sim';
import { expect } from 'vitest';

/**
 * Replays the run kept in `recordings/` beside the test. It must end on the same tick with the same result,
 * or players' replays and challenge links would not. A missing file is recorded, except in CI.
 */
export async function expectPinnedRun<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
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
  const { content } = await openParcel(readFileSync(file, 'utf8'));
  const { result } = claimOf(rulebook, content);
  const advice = `The rules have changed. If this mode is released, raise their version. Then delete ${file} to record it anew`;
  const replayed = (): unknown => verify(rulebook, content).outcome;
  expect(result).toBeDefined();
  expect(replayed, advice).not.toThrow();
  expect(replayed(), advice).toEqual(result);
}
