import { describeRules } from '@arcade/rules-suite';
import { playWith, Run } from '@arcade/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { RELICS } from './content/relics';
import { ROLES, STANCES } from './fight';
import { rulebook } from './rulebook';
import { rules } from './rules';
import { evenSetup, sagaSetup } from './testing';

const commands = fc.oneof(
  fc.constant({ type: 'fight' }),
  fc.record(
    { type: fc.constant('stance'), role: fc.constantFrom(...ROLES), stance: fc.constantFrom(...STANCES) },
    { noNullPrototype: true },
  ),
  fc.string().map((text) => ({ type: 'answer', text })),
  fc.nat(3000).map((damage) => ({ type: 'gauge', damage })),
  fc.constantFrom(...RELICS).map((relic) => ({ type: 'relic', relic })),
  fc.integer({ min: 1, max: 9 }).map((round) => ({ type: 'rewind', round })),
  fc.constant({ type: 'yield' }),
);

describeRules('classic', { rulebook, setup: evenSetup(), createBot, commands, steps: 12 });
describeRules('legend', { rulebook, setup: evenSetup({ mode: 'legend' }), createBot, commands, steps: 45 });

const questCommands = fc.oneof(
  commands,
  fc.constant({ type: 'fight' }),
  fc.record(
    { type: fc.constant('order'), hero: fc.nat(2), action: fc.nat(2), target: fc.nat(2) },
    { noNullPrototype: true },
  ),
  fc.nat(3).map((option) => ({ type: 'choose', option })),
);
const quest = { rulebook, createBot, commands: questCommands };

describeRules('saga', { ...quest, setup: sagaSetup(), steps: 60 });
describeRules('puzzle', { ...quest, setup: { mode: 'puzzle', level: 5 }, steps: 6 });
describeRules('lesson', { ...quest, setup: { mode: 'lesson' }, steps: 4 });

const starts = () => Array.from({ length: 3000 }, (_, seed) => Run.start(rules, seed, evenSetup()));

test('every boss is drawn with every element and each of its three riddles', () => {
  const draws = starts().map(({ state: { fight, riddle } }) =>
    [fight.boss.id, fight.boss.element, riddle.index].join(),
  );
  expect(new Set(draws).size).toBe(27);
});

test.each([
  ['lilith', 800, 45],
  ['sauron', 1150, 24],
  ['chronos', 1600, 16],
])(
  '%s has %i health and %i attack, and is an even match for a party that only attacks',
  (id, health, attack) => {
    const runs = starts().filter(({ state }) => state.fight.boss.id === id);
    expect(runs[0].state.fight.boss).toMatchObject({ health, attack });
    for (const run of runs) playWith(run, () => ({ type: 'fight' }), 30);
    const mean = (measure) => runs.reduce((sum, { state }) => sum + measure(state), 0) / runs.length;
    const [reached, rounds] = [mean(({ phase }) => phase === 'riddle'), mean(({ fight }) => fight.round)];

    expect(reached).toBeGreaterThan(0.4);
    expect(reached).toBeLessThan(0.7);
    expect(Math.round(rounds)).toBeGreaterThanOrEqual(6);
    expect(Math.round(rounds)).toBeLessThanOrEqual(12);
  },
);
