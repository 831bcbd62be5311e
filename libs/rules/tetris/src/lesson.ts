import { integer, item, type Emit } from '@arcade/sim';
import * as v from 'valibot';
import { coversSameCells, type Kind, type Piece } from './piece';
import { bringIn, type Player } from './player';
import { emptyWell } from './well';

/** The time to see what a drop did, before the next try. */
const PAUSE_TICKS = 70;

interface Exercise {
  /** Top row first. */
  rows: string[];
  /** The falling piece, then the next. */
  pieces: [Kind, Kind];
  target: Piece;
}

/** Moving, turning, holding, sliding under a ledge, and a T-spin. */
export const EXERCISES: readonly Exercise[] = [
  { rows: ['GGGGGGGG..', 'GGGGGGGG..'], pieces: ['O', 'O'], target: { kind: 'O', facing: 0, x: 8, y: 0 } },
  { rows: ['G...GGGGGG', 'GG.GGGGGGG'], pieces: ['T', 'T'], target: { kind: 'T', facing: 2, x: 1, y: 0 } },
  {
    rows: ['GGGGGGG.GG', 'GGGGGGG.GG', 'GGGGGGG.GG', 'GGGGGGG.GG', 'G.GGGGGGGG'],
    pieces: ['Z', 'I'],
    target: { kind: 'I', facing: 1, x: 5, y: 1 },
  },
  {
    rows: ['GGGG..GGGG', 'GGGG....GG', 'GGGG....GG'],
    pieces: ['O', 'O'],
    target: { kind: 'O', facing: 0, x: 6, y: 0 },
  },
  {
    rows: ['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'],
    pieces: ['T', 'T'],
    target: { kind: 'T', facing: 2, x: 3, y: 0 },
  },
];

export const lessonSchema = v.object({
  /** One past the last, once the lesson is done. */
  step: integer(0, EXERCISES.length),
  pauseTicks: integer(),
  isSolved: v.boolean(),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export interface LessonEvent {
  type: 'solved' | 'missed' | 'exercise';
}

export function startLesson(player: Player): Lesson {
  setUp(item(EXERCISES, 0), player);
  return { step: 0, pauseTicks: 0, isSolved: false };
}

function setUp({ rows, pieces: [first, next] }: Exercise, player: Player): void {
  player.well = Object.assign(emptyWell(), rows.toReversed());
  Object.assign(player, { held: null, canHold: true, clearsInARow: 0, lastClearWasDifficult: false });
  player.bag.queue[0] = next;
  bringIn(player, first);
}

export function judge(lesson: Lesson, locked: Piece, emit: Emit<LessonEvent>): void {
  lesson.isSolved = coversSameCells(locked, item(EXERCISES, lesson.step).target);
  lesson.pauseTicks = PAUSE_TICKS;
  emit({ type: lesson.isSolved ? 'solved' : 'missed' });
}

export function tickPause(lesson: Lesson, player: Player, emit: Emit<LessonEvent>): void {
  if (--lesson.pauseTicks > 0) return;
  const exercise = EXERCISES[lesson.isSolved ? ++lesson.step : lesson.step];
  if (!exercise) return;
  setUp(exercise, player);
  emit({ type: 'exercise' });
}
