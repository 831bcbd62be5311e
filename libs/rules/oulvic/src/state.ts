import { integer, listOf, randomSchema } from '@arcade/sim';
import * as v from 'valibot';
import { ghostSchema, TEMPERS } from './ghost';
import { heroSchema } from './hero';
import { mazeSchema } from './maze';
import { FRENZY, LIVES, speedOf } from './tuning';

export const modeSchema = v.picklist(['classic', 'frenzy']);

export const stateSchema = v.object({
  mode: modeSchema,
  /** For the mazes alone, so that two players on one seed get the same ones. */
  mazeRandom: randomSchema,
  random: randomSchema,
  maze: mazeSchema,
  hero: heroSchema,
  ghosts: listOf(ghostSchema, TEMPERS.length),
  phase: v.picklist(['ready', 'play', 'dying', 'cleared', 'over']),
  /** Since the phase began. */
  phaseTicks: integer(),
  /** Spent in the `play` phase. */
  playTicks: integer(),
  /** Left of the hunt. */
  huntTicks: integer(),
  multiplier: integer(1),
  level: integer(1, 10_000),
  lives: integer(0, LIVES),
  cherries: integer(),
  score: integer(),
});

export type State = v.InferOutput<typeof stateSchema>;

export type MazeEvent =
  | { type: 'dot' | 'cherry' | 'star'; x: number; y: number; points: number }
  | { type: 'shave' | 'huntOver' | 'caught' | 'cleared' | 'ready' | 'go' | 'timeUp' };

export function heroSpeed({ mode, level }: State): number {
  return speedOf('hero', mode === 'frenzy' ? Math.min(level, FRENZY.topLevel) : level);
}

export function ghostSpeed(state: State): number {
  const speed = speedOf('ghost', state.level);
  return state.mode === 'frenzy'
    ? Math.min(speed, Math.floor((heroSpeed(state) * FRENZY.ghostPercent) / 100))
    : speed;
}
