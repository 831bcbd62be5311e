import { expect, test } from 'vitest';
import { explain, narrate } from './narration';
import { against, evenSetup, fightRounds } from '@arcade/boss-battle-rules/testing';
import { en } from './text/en';
import { fr } from './text/fr';

function story(run, text, rounds) {
  const lines = [];
  run.onEvent = (event) => lines.push(narrate(event, run.state, text));
  for (let round = 0; round < rounds; round++) run.apply({ type: 'fight' });
  return lines.filter(Boolean);
}

test.each([en, fr])('a long fight is told in varied lines, with no blank left', (text) => {
  const lines = story(against({ attack: 15 }), text, 12);
  expect(lines.join()).not.toMatch(/[{}]|undefined/);
  expect(new Set(lines.map((line) => line.replace(/\d+|Ana|Bo|Cy/g, ''))).size).toBeGreaterThan(15);
});

test('a name that looks like a blank or a pattern stays as it is', () => {
  expect(story(against({}, evenSetup({}, { name: '{n} $&' })), en, 1)[0]).toContain('{n} $&');
});

test('the boss speaks once, as it passes half its health', () => {
  const lines = story(against({ id: 'lilith', health: 1000, maxHealth: 1000 }), en, 9);
  expect(lines.filter((line) => line.includes('My feathers'))).toHaveLength(1);
});

test('a blow is explained', () => {
  const [, spell] = fightRounds(against({ element: 'earth' }), 1)[0];
  expect([...spell.factors, 'defence'].map((factor) => explain(factor, en))).toEqual([
    'Stance +20%',
    'Element +30%',
    'Defence −50%',
  ]);
});

test('French has no ordinary space before a double punctuation mark', () => {
  expect(
    JSON.stringify(fr, (_, line) =>
      typeof line === 'function' ? line(new Proxy({}, { get: () => 'x' })) : line,
    ).match(/.{9} [:;!?»%]/g),
  ).toBeNull();
});
