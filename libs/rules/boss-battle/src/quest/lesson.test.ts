import { Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { plansFor } from '../combat/orders';
import { rules } from '../rules';
import { lessonStepOf } from './lesson';
import { canFight } from './rules';

test('each step is refused as it opens, and is passed by the one order that it teaches', () => {
  const run = Run.start(rules, 1, { mode: 'lesson' });
  const taught = [
    { hero: 1, action: 0, target: 1 },
    { hero: 0, action: 1, target: 0 },
    { hero: 1, action: 1, target: 0 },
  ];
  for (const [step, order] of taught.entries()) {
    expect([lessonStepOf(run.state), run.apply({ type: 'fight' })]).toEqual([step, false]);
    expect(plansFor(run.state.combat).filter((plan) => canFight({ ...run.state, plan }))).toHaveLength(1);
    run.apply({ type: 'order', ...order });
    expect(run.apply({ type: 'fight' })).toBe(true);
  }
  expect(run.outcome.won).toBe(true);
});
