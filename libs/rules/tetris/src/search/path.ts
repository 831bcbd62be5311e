import { coversSameCells, type Piece } from '../piece';
import type { Well } from '../well';
import { after, keyOf, type Placement, type Step } from './placements';

const STEPS: readonly Step[] = ['cw', 'ccw', 'left', 'right', 'down'];

/** The fewest steps after which a hard drop gives this placement. Nothing if it is out of reach. */
export function pathTo(well: Well, from: Placement, target: Placement): Step[] | undefined {
  const isThere = (piece: Piece, spin: Placement['spin']): boolean =>
    coversSameCells(piece, target.piece) && (target.spin === 'none' || spin === target.spin);
  const queue = [{ at: from, steps: [] as Step[] }];
  const seen = new Set([keyOf(from)]);
  for (const { at, steps } of queue) {
    const { piece, spin } = after(well, at.piece, 'down') ?? at;
    if (isThere(piece, spin)) return steps;
    for (const step of STEPS) {
      const next = after(well, at.piece, step);
      if (!next || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ at: next, steps: [...steps, step] });
    }
  }
  return undefined;
}
