import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shapeOf } from './piece';
import { turned } from './rotation';
import { emptyWell } from './well';

// Results of the halp1/triangle engine (6018434), which agree with the kick data of knewjade/solution-finder (0e7c935).
const cases = readFileSync(new URL('rotations.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const sorted = (cells) => cells.toSorted((a, b) => a.x - b.x || a.y - b.y);
const cellsOf = (piece) =>
  sorted(shapeOf(piece))
    .map(({ x, y }) => `${piece.x + x},${piece.y + y}`)
    .join(' ');

test('354 reference rotations land and spin as they should', () => {
  expect(cases).toHaveLength(354);
  for (const reference of cases) {
    const { board, piece: kind, facing, cells, turn, after, spin } = reference;
    const well = Object.assign(emptyWell(), board.split('/').reverse());
    const [x, y] = cells.split(' ')[0].split(',').map(Number);
    const [first] = sorted(shapeOf({ kind, facing }));
    const piece = { kind, facing, x: x - first.x, y: y - first.y };
    expect(cellsOf(piece)).toBe(cells);

    const result = turned(well, piece, turn);
    expect(result ? cellsOf(result.piece) : null, JSON.stringify(reference)).toBe(after);
    if (spin) expect(result.spin, JSON.stringify(reference)).toBe(spin);
  }
});
