import { integer, item } from '@arcade/sim';
import * as v from 'valibot';
import { COLUMNS, ROWS, VISIBLE_ROWS } from './tuning';

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Kind = (typeof KINDS)[number];
export const kindSchema = v.picklist(KINDS);

/** `x` and `y` place the bottom left of the square that the piece turns in; y goes up from the floor. */
export const pieceSchema = v.object({
  kind: kindSchema,
  /** Clockwise quarter turns from spawn. */
  facing: integer(0, 3),
  x: integer(-2, COLUMNS),
  y: integer(-2, ROWS),
});
export type Piece = v.InferOutput<typeof pieceSchema>;

export interface Offset {
  readonly x: number;
  readonly y: number;
}

function facingsOf(...rows: string[]): Offset[][] {
  const last = rows.length - 1;
  const spawn = rows.flatMap((row, down) =>
    Array.from(row.matchAll(/#/g), ({ index }) => ({ x: index, y: last - down })),
  );
  const facings = [spawn];
  while (facings.length < 4)
    facings.push(item(facings, facings.length - 1).map(({ x, y }) => ({ x: y, y: last - x })));
  return facings;
}

const SHAPES: Record<Kind, Offset[][]> = {
  I: facingsOf('....', '####', '....', '....'),
  O: facingsOf('##', '##'),
  T: facingsOf('.#.', '###', '...'),
  S: facingsOf('.##', '##.', '...'),
  Z: facingsOf('##.', '.##', '...'),
  J: facingsOf('#..', '###', '...'),
  L: facingsOf('..#', '###', '...'),
};

export function shapeOf({ kind, facing }: Pick<Piece, 'kind' | 'facing'>): readonly Offset[] {
  return item(SHAPES[kind], facing);
}

export function bottomRow(piece: Piece): number {
  return piece.y + shapeOf(piece).reduce((lowest, { y }) => Math.min(lowest, y), ROWS);
}

/** Its cells and its column. The same for two facings that cover the same cells, as those of an I, an S or a Z can. */
export function footprint(piece: Piece): number {
  const shape = shapeOf(piece);
  const bottom = bottomRow(piece) - piece.y;
  const left = shape.reduce((least, { x }) => Math.min(least, x), COLUMNS);
  const cells = shape.reduce((bits, { x, y }) => bits | (1 << ((y - bottom) * 4 + x - left)), 0);
  return cells * COLUMNS + piece.x + left;
}

export function coversSameCells(a: Piece, b: Piece): boolean {
  return bottomRow(a) === bottomRow(b) && footprint(a) === footprint(b);
}

/** Centred, on the two rows above the visible well. */
export function spawned(kind: Kind): Piece {
  const piece = { kind, facing: 0, x: kind === 'O' ? 4 : 3, y: 0 };
  piece.y = VISIBLE_ROWS - bottomRow(piece);
  return piece;
}
