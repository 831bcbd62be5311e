import { Browser } from '@arcade/profile/testing';
import { playWith, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';

test('the best splits are those of the fastest sprint at full speed', () => {
  const profile = new Browser().profile(rulebook);
  const [, best] = [[3], [2], [1, true], [4]].map(([interval, slowed], id) => {
    const run = playWith(
      Run.start(rulebook.rules, 7, { mode: 'sprint', level: 1 }),
      createBot(interval),
      10_000,
    );
    Object.assign(run.recording, { id, slowed });
    profile.finish(run.save, 'Anonymous');
    return run.state.splits;
  });
  expect(best).toHaveLength(4);
  expect(profile.progress.bestSplits).toEqual(best);
});
