import { expect, test } from 'vitest';
import { explain, narrate, opening } from './narration';
import { foresee } from '@arcade/boss-battle-rules/foresight';
import { against, evenSetup, fightRounds, skirmish } from '@arcade/boss-battle-rules/testing';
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

function told(fight, move, type) {
  const events = [];
  const after = foresee(fight, { move, target: 'warrior', critical: false }, [], (event) =>
    events.push(event),
  );
  return narrate(
    events.find((event) => event.type === type),
    { fight: after },
    en,
  );
}

test('a backflow on a boss in full health regains nothing, and says so', () => {
  const whole = skirmish();
  whole.boss.health = whole.boss.maxHealth;
  expect(told(whole, 'reversal', 'strike')).toContain('no wound to heal');
  expect(told(skirmish(), 'reversal', 'strike')).toContain('regains 24');
});

test('a charm on a lone hero is told as what it is, and its rule is shown', () => {
  const alone = skirmish();
  for (const hero of alone.heroes.slice(1)) hero.health = 0;
  expect(told(alone, 'charm', 'wound')).toContain('Charmed and alone, Ana turns the blade inward: 60');
  expect(told(skirmish(), 'charm', 'wound')).toContain('A charmed friend turns on Bo');
  expect(en.moves.charm[1]({})).toContain('if alone');
});

test('a boss arrives once, and not again in a fight that is resumed', () => {
  expect([1, 4].map((round) => opening(skirmish({ round }), en))).toEqual([
    expect.stringContaining('lifts his hammer'),
    'The fight with Sauron goes on, at round 4.',
  ]);
});

test('French has no ordinary space before a double punctuation mark', () => {
  expect(
    JSON.stringify(fr, (_, line) =>
      typeof line === 'function' ? line(Object.assign(['x'], { n: 'x' }), 'x', 1) : line,
    ).match(/.{9} [:;!?»%]/g),
  ).toBeNull();
});
