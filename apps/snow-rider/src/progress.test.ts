import { expect, test } from 'vitest';
import { MISSIONS } from './content/missions';
import { openMissions, progress } from './progress';
import { rules } from './rules/rules';

function runOf(z, tally) {
  const state = rules.start(1, { mode: 'classic' });
  state.sled.z = z;
  Object.assign(state.tally, tally);
  return state;
}

test('there are thirty distinct missions', () => {
  expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(30);
});

test('gifts add up, the farthest stays, and only the three open missions can be done', () => {
  const first = progress.afterRun(progress.initial, runOf(1200.7, { gifts: 5, nearMisses: 9 }));
  expect(first.missionsDone).toEqual(['distance:300']);
  const second = progress.afterRun(first, runOf(50, { gifts: 4 }));
  expect([second.gifts, second.farthest.classic]).toEqual([9, 1200]);
  expect(openMissions(second).map(({ id }) => id)).toEqual(['gifts:8', 'hurdles:1', 'nearMisses:2']);
});

test('merging the same backup twice adds nothing', () => {
  const other = progress.afterRun(progress.initial, runOf(400, { gifts: 12 }));
  expect(progress.merge(progress.merge(progress.initial, other), other)).toEqual(other);
});
