import { integer, listUpTo } from '@arcade/sim';
import * as v from 'valibot';
import type { PlayerEvent } from './events';
import { opponentSchema } from './opponent';
import { playerSchema } from './player';
import { SPLIT_LINES, SPRINT_LINES, UNDO_DEPTH } from './tuning';

export const MODES = ['classic', 'sprint', 'ultra', 'dig', 'zen', 'versus'] as const;
export type Mode = (typeof MODES)[number];

export const splitsSchema = listUpTo(integer(), SPRINT_LINES / SPLIT_LINES);

export const stateSchema = v.object({
  mode: v.picklist(MODES),
  ticks: integer(),
  player: playerSchema,
  opponent: v.nullable(opponentSchema),
  /** In a sprint, the tick at which each ten lines were reached. */
  splits: splitsSchema,
  /** Pieces placed and finesse faults so far, taken at regular times. Released saves have many more. */
  samples: listUpTo(v.tuple([integer(), integer()]), 200_000),
  /** In zen, the player as each of the last pieces came in. */
  history: listUpTo(playerSchema, UNDO_DEPTH + 1),
  isFinished: v.boolean(),
});

export type State = v.InferOutput<typeof stateSchema>;

export type TetrisEvent =
  PlayerEvent | { type: 'opponent'; event: PlayerEvent } | { type: 'split' | 'undo' | 'attacked' | 'won' };
