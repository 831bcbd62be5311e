import { integer, listUpTo } from '@arcade/sim';
import * as v from 'valibot';
import { boutSchema, type BoutEvent } from './bout';
import type { PlayerEvent } from './events';
import { lessonSchema, type LessonEvent } from './lesson';
import { opponentSchema } from './opponent';
import { playerSchema } from './player';
import { rungSchema } from './rivals';
import { SPLIT_LINES, SPRINT_LINES, UNDO_DEPTH } from './tuning';

export const MODES = [
  'classic',
  'sprint',
  'ultra',
  'dig',
  'zen',
  'versus',
  'ladder',
  'duel',
  'lesson',
] as const;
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
  /** In a duel or on the ladder. */
  bout: v.optional(v.nullable(boutSchema), null),
  /** On the ladder, the rival's place, from 1. */
  rung: v.optional(rungSchema),
  lesson: v.optional(v.nullable(lessonSchema), null),
});

export type State = v.InferOutput<typeof stateSchema>;

export type TetrisEvent =
  | PlayerEvent
  | BoutEvent
  | LessonEvent
  | { type: 'opponent'; event: PlayerEvent }
  | { type: 'split' | 'undo' | 'won' };
