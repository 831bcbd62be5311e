import { rules } from '@arcade/boss-battle-rules/rules';
import { Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { en } from '../text/en';
import { progressOf } from './words';

test('a failed puzzle is headed by the round in which it failed', () => {
  const run = Run.start(rules, 5, { mode: 'puzzle', level: 0 });
  run.apply({ type: 'fight' });
  expect(run.state.phase).toBe('fallen');
  expect(progressOf(run.state, en)).toBe('Level 1 · Round 1/3');
});
