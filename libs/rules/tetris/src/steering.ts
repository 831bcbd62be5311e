import type { Input, Player } from './player';
import { pathTo } from './search/path';
import type { Placement } from './search/placements';

const PRESSES = { left: '+left', right: '+right', down: '+soft', cw: 'cw', ccw: 'ccw' } as const;

/** A bot only taps, so whatever is down comes up next. */
export function releaseFor({ directions: [direction], softDropping }: Player): Input | undefined {
  if (direction !== undefined) return direction < 0 ? '-left' : '-right';
  return softDropping ? '-soft' : undefined;
}

/** Nothing once only the drop is left. It is worked out anew each time, since gravity moves the piece. */
export function nextInput({ well, piece, fall, canHold }: Player, target: Placement): Input | undefined {
  if (piece.kind !== target.piece.kind && canHold) return 'hold';
  const [step] = pathTo(well, { piece, spin: fall.spin }, target) ?? [];
  return step && PRESSES[step];
}
