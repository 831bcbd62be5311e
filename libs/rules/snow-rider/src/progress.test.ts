import { identityOf, Run } from '@arcade/sim';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MISSIONS } from './content/missions';
import { openMissions, progress } from './progress';
import { rules } from './rules';

function runOf(seed, z, tally, marks = {}) {
  const run = Run.start(rules, seed, { mode: 'classic' });
  run.state.sled.z = z;
  Object.assign(run.state.tally, tally);
  Object.assign(run.recording, marks);
  return run;
}
const after = (before, run) => progress.merge(before, progress.earnedBy(run, before));
const ids = (missions) => missions.map(({ id }) => id);

test('there are thirty distinct missions', () => {
  expect(new Set(ids(MISSIONS)).size).toBe(30);
});

test('gifts add up, the farthest stays, and only the three open missions can be done', () => {
  const first = after(progress.initial, runOf(1, 1200.7, { gifts: 5, nearMisses: 9 }));
  expect(first.missionsDone).toEqual(['distance:300']);
  const second = after(first, runOf(2, 50, { gifts: 4 }));
  expect([second.gifts, second.farthest.classic]).toEqual([9, 1200]);
  expect(ids(openMissions(second))).toEqual(['gifts:8', 'hurdles:1', 'nearMisses:2']);
});

test('a run that is saved again and again earns once, and keeps its three missions', () => {
  const run = runOf(1, 400, { gifts: 7, nearMisses: 9 });
  const earned = after(after(after(progress.initial, runOf(1, 350, { gifts: 3 })), run), run);
  expect([earned.gifts, earned.missionsDone]).toEqual([7, ['distance:300']]);
  expect(ids(openMissions(earned, identityOf(run.recording)))).toEqual([
    'distance:300',
    'gifts:8',
    'hurdles:1',
  ]);
});

test('gifts gathered on two devices add up, on top of a total that lists no runs', () => {
  const released = v.parse(progress.schema, {
    gifts: 100,
    missionsDone: [],
    farthest: progress.initial.farthest,
  });
  const [here, there] = [
    after(released, runOf(1, 9, { gifts: 5 })),
    after(released, runOf(2, 9, { gifts: 7 })),
  ];
  expect(progress.merge(progress.merge(here, there), there).gifts).toBe(112);
});

test('a slowed run earns gifts, but does not move the flag', () => {
  const earned = after(progress.initial, runOf(1, 900, { gifts: 5 }, { slowed: true }));
  expect([earned.gifts, earned.farthest.classic]).toEqual([5, 0]);
});

test('copies of progress merge alike in any order, any grouping and with repeats', () => {
  const [run, mission] = [fc.constantFrom('a', 'b', 'c'), fc.constantFrom(...ids(MISSIONS.slice(0, 3)))];
  const copies = fc.record({
    gifts: fc.nat(20),
    giftsByRun: fc.dictionary(run, fc.nat(5)),
    missionsDone: fc.array(mission),
    missionRuns: fc.dictionary(mission, run),
    farthest: fc.record({ classic: fc.nat(3), expedition: fc.nat(3) }),
  });
  const { merge } = progress;
  fc.assert(
    fc.property(copies, copies, copies, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    }),
    { seed: 7 },
  );
});

test('progress that a forged backup filled to the brim can still be read after a ride', () => {
  const names = Array.from({ length: 1000 }, (_, n) => `${n}`);
  const missionRuns = Object.fromEntries(names.map((name) => [name, 'run']));
  const forged = v.parse(progress.schema, {
    ...progress.initial,
    gifts: Number.MAX_SAFE_INTEGER,
    missionsDone: names,
    missionRuns,
  });
  expect(v.parse(progress.schema, after(forged, runOf(1, 400, { gifts: 5 }))).missionsDone).toContain(
    'distance:300',
  );
});

test('a backup that lists as many runs as there is room for leaves the next ride’s gifts readable', () => {
  const giftsByRun = Object.fromEntries(Array.from({ length: 100_000 }, (_, run) => [`a${run}`, 1]));
  const full = { ...progress.initial, gifts: 100_000, giftsByRun };
  const merged = progress.merge(full, { ...progress.initial, gifts: 5, giftsByRun: { next: 5 } });
  expect(v.parse(progress.schema, merged).gifts).toBe(100_005);
});
