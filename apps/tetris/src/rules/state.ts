import { integer } from '@arcade/sim';
import * as v from 'valibot';
import type { PlayerEvent } from './events';
import { opponentSchema } from './opponent';
import { playerSchema } from './player';

export const MODES = ['classic', 'sprint', 'ultra', 'dig', 'zen', 'versus'] as const;
export type Mode = (typeof MODES)[number];

export const stateSchema = v.object({
  mode: v.picklist(MODES),
  ticks: integer(),
  player: playerSchema,
  opponent: v.nullable(opponentSchema),
  /** In a sprint, the tick at which each ten lines were reached. */
  splits: v.array(integer()),
  /** Pieces placed and finesse faults so far, taken at regular times. */
  samples: v.array(v.tuple([integer(), integer()])),
  /** In zen, the player as each of the last pieces came in. */
  history: v.array(playerSchema),
  isFinished: v.boolean(),
});

export type State = v.InferOutput<typeof stateSchema>;

export type MatchEvent =
  PlayerEvent | { type: 'opponent'; event: PlayerEvent } | { type: 'split' | 'undo' | 'attacked' | 'won' };
