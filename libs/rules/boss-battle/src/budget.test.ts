import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUDGETS, reshare } from './budget';
import { setupSchema } from './state';
import { evenSetup } from './testing';

const { health } = BUDGETS.classic;

function isAllowed(mode, healths, attacks) {
  const party = evenSetup().party.map((hero, index) => ({
    ...hero,
    health: healths[index],
    attack: attacks[index],
  }));
  return v.is(setupSchema, evenSetup({ mode, party }));
}

test('however the sliders move, 150 health is spent and each hero has some', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.integer({ min: -20, max: 200 }))), (moves) => {
      const shares = moves.reduce(
        (now, [index, wanted]) => reshare(now, index, wanted, health),
        [50, 50, 50],
      );
      expect(shares[0] + shares[1] + shares[2]).toBe(150);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(1);
    }),
    { seed: 1 },
  );
});

test('setting the warrior and then the mage reaches any split', () => {
  for (const [first, second, third] of [
    [148, 1, 1],
    [1, 148, 1],
    [1, 1, 148],
    [70, 33, 47],
  ])
    expect(reshare(reshare([20, 100, 30], 0, first, health), 1, second, health)).toEqual([
      first,
      second,
      third,
    ]);
});

test.each([
  [[148, 1, 1], [120, 0, 0], true],
  [[149, 1, 0], [40, 40, 40], false],
  [[50, 50, 51], [40, 40, 40], false],
  [[50, 50, 50], [40, 40, 39], false],
  [[50, 49.5, 50.5], [40, 40, 40], false],
  [[50, 50, 50], [130, -10, 0], false],
])('a party with health %j and attack %j is allowed: %s', (healths, attacks, expected) => {
  expect(isAllowed('classic', healths, attacks)).toBe(expected);
});

test.each([
  [[70, 50, 30], [20, 40, 60], true],
  [[71, 49, 30], [40, 40, 40], false],
  [[29, 60, 61], [40, 40, 40], false],
  [[50, 50, 50], [61, 39, 20], false],
  [[50, 50, 50], [19, 50, 51], false],
])('in Legend, health %j and attack %j are allowed: %s', (healths, attacks, expected) => {
  expect(isAllowed('legend', healths, attacks)).toBe(expected);
});
