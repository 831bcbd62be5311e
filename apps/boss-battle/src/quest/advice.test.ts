import { rules } from '@arcade/boss-battle-rules/rules';
import { sagaSetup } from '@arcade/boss-battle-rules/testing';
import { Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { en } from '../text/en';
import { outlookOf, tipOf } from './advice';
import { previewOf } from './preview';

const tip = (quest) => tipOf({ quest, attention: { hero: 0 }, preview: previewOf(quest) }, en)[1];
const outlook = (quest) => outlookOf(quest, previewOf(quest), en);

test('the tip asks for a target only when there is a choice', () => {
  const run = Run.start(rules, 3, sagaSetup());
  run.apply({ type: 'choose', option: 2 });
  expect(tip(run.state)).toBe('Choose a foe for Brann. Press a foe’s moves to read them.');
  run.state.combat.foes[1].health = 0;
  expect(tip(run.state)).toBe('Press a foe’s moves to read them.');
});

test('the tip names no hero while the lesson names another', () => {
  expect(tip(Run.start(rules, 0, { mode: 'lesson' }).state)).toBe('Press a foe’s moves to read them.');
});

test('in the last round of a puzzle, the button says whether the tyrant will fall', () => {
  const run = Run.start(rules, 0, { mode: 'puzzle', level: 0, week: 0 });
  const outlooks = run.state.puzzle.solution.map((plan, round) => {
    if (round > 0) run.apply({ type: 'fight' });
    for (const [hero, order] of plan.entries()) run.apply({ type: 'order', hero, ...order });
    return outlook(run.state);
  });
  expect(outlooks).toEqual([undefined, undefined, 'Fight and win!']);
  run.state.combat.foes[0].health++;
  expect(outlook(run.state)).toBe('Fight and fall short');
});
