import { footprint, spawned, type Kind, type Piece } from './piece';
import { turned } from './rotation';
import { COLUMNS } from './tuning';
import { emptyWell, fits } from './well';

/** One key press. A `wall` is a direction held until the piece gets there. */
const KEYS = ['left', 'right', 'leftWall', 'rightWall', 'cw', 'ccw'] as const;
export type Key = (typeof KEYS)[number];

const OPEN_WELL = emptyWell();
const known = new Map<Kind, Map<number, Key[]>>();

/** The fewest presses that bring a piece over the same columns, the same way up, in an open well. */
export function shortestKeys(piece: Piece): Key[] {
  const ways = known.get(piece.kind) ?? search(piece.kind);
  known.set(piece.kind, ways);
  return ways.get(footprint(piece)) ?? [];
}

function search(kind: Kind): Map<number, Key[]> {
  const ways = new Map<number, Key[]>();
  const seen = new Set<string>();
  const queue = [{ piece: spawned(kind), keys: [] as Key[] }];
  for (const { piece, keys } of queue) {
    const place = `${piece.x},${piece.facing}`;
    if (seen.has(place)) continue;
    seen.add(place);
    if (!ways.has(footprint(piece))) ways.set(footprint(piece), keys);
    queue.push(...KEYS.map((key) => ({ piece: afterKey(piece, key), keys: [...keys, key] })));
  }
  return ways;
}

function afterKey(piece: Piece, key: Key): Piece {
  if (key === 'cw' || key === 'ccw') return turned(OPEN_WELL, piece, key)?.piece ?? piece;
  const moved = { ...piece };
  const direction = key.startsWith('left') ? -1 : 1;
  for (let left = key.endsWith('Wall') ? COLUMNS : 1; left > 0 && fits(OPEN_WELL, moved, direction); left--)
    moved.x += direction;
  return moved;
}
