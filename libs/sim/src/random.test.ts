import { expect, test } from 'vitest';
import { randomBelow, randomFraction, seededRandom, shuffled } from './random';

const draws = (random, count = 5) => Array.from({ length: count }, () => randomFraction(random));

test('a generator goes on after a trip through JSON', () => {
  const random = seededRandom(7);
  draws(random);
  const copy = JSON.parse(JSON.stringify(random));
  expect(draws(copy)).toEqual(draws(random));
});

test('streams of one seed differ', () => {
  expect(draws(seededRandom(7, 0))).not.toEqual(draws(seededRandom(7, 1)));
});

test('the first draw of consecutive seeds is evenly spread', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) counts[randomBelow(seededRandom(seed), 10)]++;
  // 500 expected in each, with a standard deviation of 21.
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(85);
});

test('every order of a shuffle is as likely as another', () => {
  const random = seededRandom(1);
  const counts = {};
  for (let i = 0; i < 6000; i++) {
    const order = shuffled(random, ['a', 'b', 'c']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(115);
});
