import { describe, expect, test } from 'vitest';
import { foresee } from './foresight';
import { skirmish } from './testing';

const STANCE = { a: 'attack', d: 'defence', g: 'guard' };

/** One round, aimed at the mage. `plan` has a letter for each hero's stance; each hero has 40 attack. */
function round(move, plan, { relic, critical = false, resources = [], dead = [], health = 200 } = {}) {
  const fight = skirmish({ relics: relic ? [relic] : [] });
  for (const [index, hero] of fight.heroes.entries())
    Object.assign(hero, {
      resource: resources[index] ?? hero.resource,
      health: dead.includes(index) ? 0 : health,
    });
  const { boss, heroes } = foresee(
    fight,
    { move, target: 'mage', critical },
    [...plan].map((letter) => STANCE[letter]),
  );
  return {
    dealt: 9000 - boss.health,
    lost: heroes.map((hero, index) => fight.heroes[index].health - hero.health),
    resources: heroes.map(({ resource }) => resource),
  };
}

describe('a boss of attack 50', () => {
  test.each([
    ['hit', 'aaa', 144, [0, 50, 0]],
    ['hit', 'ada', 136, [0, 25, 0]],
    ['hit', 'aga', 96, [0, 25, 0]],
    ['hit', 'gaa', 96, [25, 0, 0]],
    ['sweep', 'gda', 88, [15, 15, 30]],
    ['charge', 'ada', 136, [0, 0, 0]],
    ['charge', 'dda', 128, [0, 50, 0]],
    ['charge', 'aag', 96, [0, 100, 0]],
    ['exposed', 'aad', 272, [0, 0, 0]],
    ['shell', 'aad', 68, [0, 0, 0]],
    ['eye', 'ada', 136, [0, 50, 0]],
    ['eye', 'aga', 96, [0, 0, 0]],
    ['eye', 'gaa', 96, [0, 0, 0]],
    ['reversal', 'adg', -44, [0, 25, 0]],
    ['charm', 'aad', 136, [0, 0, 60]],
    ['charm', 'aag', 96, [0, 0, 30]],
    ['charm', 'aga', 96, [0, 0, 0]],
  ])('that plays %s against %s takes %i, and deals %j', (move, plan, dealt, lost) => {
    expect(round(move, plan)).toMatchObject({ dealt, lost });
  });

  test('turns from a fallen target to the next hero, and a fallen warrior covers nobody', () => {
    expect(round('hit', 'gaa', { dead: [0, 1] }).lost).toEqual([0, 0, 50]);
  });

  test('is never healed beyond its full health', () => {
    const fight = skirmish();
    fight.boss.health = 9990;
    expect(foresee(fight, { move: 'reversal', target: 'mage', critical: false }).boss.health).toBe(10_000);
  });
});

test('a guard reloads up to 8 mana and 6 arrows, and keeps a full rage for later', () => {
  expect(round('shell', 'ggg', { resources: [4, 5, 2] })).toMatchObject({ dealt: 0, resources: [4, 8, 6] });
});

test.each([
  ['thorns', 'hit', 'ggg', {}, { dealt: 80 }],
  ['thorns', 'shell', 'ggg', {}, { dealt: 0 }],
  ['horn', 'hit', 'dgg', { resources: [4] }, { dealt: 125 }],
  ['tower', 'charge', 'gaa', {}, { lost: [38, 0, 0] }],
  ['maul', 'charge', 'aag', {}, { dealt: 96, lost: [0, 0, 0] }],
  ['lance', 'shell', 'gdg', {}, { dealt: 80 }],
  ['crown', 'hit', 'gdg', {}, { dealt: 64 }],
  ['crown', 'hit', 'gdg', { resources: [0, 6] }, { dealt: 40 }],
  ['ward', 'sweep', 'agd', {}, { lost: [23, 15, 11] }],
  ['chalice', 'exposed', 'aaa', { health: 100, dead: [2] }, { lost: [-8, -8, 0] }],
  ['feather', 'hit', 'ggd', { critical: true }, { dealt: 120 }],
  ['snare', 'charge', 'ggg', {}, { lost: [0, 0, 0] }],
  ['snare', 'hit', 'ggg', { resources: [0, 7, 0] }, { dealt: 24, resources: [1, 8, 6] }],
  ['volley', 'hit', 'gga', {}, { dealt: 86, resources: [1, 8, 2] }],
  ['volley', 'hit', 'gga', { resources: [0, 7, 2] }, { dealt: 48 }],
  ['barb', 'hit', 'aaa', { critical: true }, { lost: [0, 25, 0] }],
])('with the %s, %s against %s and %j gives %j', (relic, move, plan, given, expected) => {
  expect(round(move, plan, { relic, ...given })).toMatchObject(expected);
});
