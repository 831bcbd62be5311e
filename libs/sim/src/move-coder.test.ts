import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMoves, encodeMoves } from './move-coder';
import { packMoves } from './packing';
import { Refusal } from './refusal';

function movesOf(steps) {
  let tick = 0;
  const { picks, gaps } = packMoves(steps.map(([gap, command]) => [(tick += gap), command]));
  return { picks, gaps };
}
const roundTrip = (moves) => decodeMoves(encodeMoves(moves), moves.picks.length, Infinity);

test('any moves come back as they were', () => {
  const gap = fc.oneof(fc.nat(3), fc.nat(60), fc.nat(30_000_000));
  const steps = fc.array(fc.tuple(gap, fc.oneof(fc.nat(4), fc.nat(200))), { maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(steps.map(movesOf), (moves) => void expect(roundTrip(moves)).toEqual(moves)),
    { seed: 7, numRuns: 100 },
  );
});

test('a surprise after a very long habit comes back too', () => {
  const moves = movesOf([...Array(70_000).fill([1, 'left']), [977, 'right'], [1, 'left']]);
  expect(roundTrip(moves)).toEqual(moves);
});

test('moves that go on past the last tick are refused', () => {
  expect(() =>
    decodeMoves(
      encodeMoves(
        movesOf([
          [6, 'a'],
          [5, 'b'],
        ]),
      ),
      2,
      10,
    ),
  ).toThrow(Refusal);
});

test('the coding stays as it is, or shared links would not open', () => {
  const steps = Array.from({ length: 40 }, (_, n) => [(n * n) % 23, n % 5]);
  expect(encodeMoves(movesOf(steps))).toMatchInlineSnapshot(`"y7BKHkBIdagC-Enj0ENnGhE-8SX6yPFmCmFWX6KXXTju"`);
});
