import type { Key } from './finesse';
import type { Piece } from './piece';
import type { Spin } from './rotation';
import type { Feat } from './scoring';
import type { ClearedRow } from './well';

export type PlayerEvent =
  | { type: 'shift' }
  | { type: 'turn'; spin: Spin }
  | { type: 'hold' }
  | { type: 'lock'; piece: Piece; hardDrop: number | undefined }
  | { type: 'feat'; feat: Feat; rows: ClearedRow[]; points: number }
  | { type: 'levelUp'; level: number }
  | { type: 'fault'; keys: Key[] }
  | { type: 'attacked'; rows: number }
  | { type: 'garbage' | 'wipe' | 'topOut' };
