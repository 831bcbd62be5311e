import { integer, item } from '@arcade/sim';
import { BASE_HANDLING, INSTANT_SOFT_DROP, type Handling } from './handling';
import type { Mind } from './search/beam';
import { ALL_ROUND, CHAINER, DIGGER, STACKER, TIDY } from './search/tastes';

export interface Rival {
  /** Also the award for beating it. */
  id: string;
  ticksPerPiece: number;
  mind: Mind;
  /** The share of its pieces that it puts a column or so from where it meant to. */
  slips: number;
  handicap: number;
  /** It leaves this many columns open on the right, builds up the others, then clears a line with each piece. */
  comboColumns?: number;
}

const mind = (taste: Mind['taste'], depth: number, width: number): Mind => ({
  taste,
  depth,
  width,
  usesHold: depth > 1,
});

export const RIVALS = [
  { id: 'pico', ticksPerPiece: 130, mind: mind(TIDY, 1, 1), slips: 0.3, handicap: 3 },
  { id: 'molo', ticksPerPiece: 100, mind: mind(DIGGER, 2, 6), slips: 0.12, handicap: 2 },
  { id: 'quadra', ticksPerPiece: 85, mind: mind(STACKER, 2, 8), slips: 0.04, handicap: 0 },
  {
    id: 'ricochet',
    ticksPerPiece: 75,
    mind: mind(CHAINER, 3, 12),
    slips: 0.02,
    handicap: 0,
    comboColumns: 2,
  },
  { id: 'zip', ticksPerPiece: 40, mind: mind(DIGGER, 2, 8), slips: 0.02, handicap: 0 },
  { id: 'vrille', ticksPerPiece: 50, mind: mind(ALL_ROUND, 4, 30), slips: 0, handicap: 0 },
  { id: 'rafale', ticksPerPiece: 34, mind: mind(CHAINER, 5, 40), slips: 0, handicap: 0, comboColumns: 3 },
  { id: 'apex', ticksPerPiece: 30, mind: mind(ALL_ROUND, 6, 100), slips: 0, handicap: 0 },
] as const satisfies readonly Rival[];

export type RivalId = (typeof RIVALS)[number]['id'];

export const rungSchema = integer(1, RIVALS.length);

export const RIVAL_HANDLING: Handling = { ...BASE_HANDLING, softDrop: INSTANT_SOFT_DROP };

export function rivalAt(rung = 1): Rival & { id: RivalId } {
  return item(RIVALS, rung - 1);
}
