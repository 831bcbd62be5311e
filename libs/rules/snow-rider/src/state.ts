import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { courseSchema, isEndless, modeSchema } from './course';
import { descentSchema, type Mishap, type Trick } from './descent/descent';
import { PATTERNS } from './patterns';
import { sledSchema } from './sled';
import type { Thing } from './things';
import { speedAt } from './tuning';

/** What missions count. */
const tallySchema = v.object({
  gifts: integer(),
  /** Gifts taken since one on the ground was last missed. */
  streak: integer(),
  bestStreak: integer(),
  nearMisses: integer(),
  /** Hazards jumped over. */
  hurdles: integer(),
  ramps: integer(),
  bestMultiplier: integer(),
});

const fieldsSchema = v.object({
  mode: modeSchema,
  seed: integer(),
  ticks: integer(),
  sled: sledSchema,
  course: courseSchema,
  /** Points beyond the one for each metre. */
  bonus: v.number(),
  multiplier: integer(1),
  multiplierTicks: integer(),
  tally: tallySchema,
  /** An endless ride is over. */
  crashed: v.boolean(),
  descent: v.optional(descentSchema),
});

export type State = v.InferOutput<typeof fieldsSchema>;

export const stateSchema = v.pipe(
  fieldsSchema,
  v.check(({ mode, course, descent }) =>
    isEndless(mode)
      ? !descent && course.deck.every((index) => index < PATTERNS[mode].length)
      : descent !== undefined,
  ),
  // Or the next tick would have to lay all the course up to the sled.
  v.check(
    ({ sled, course: { route } }) => route.every(({ z }) => z >= 0) && sled.z <= (route.at(-1)?.z ?? 0),
  ),
);

export type RideEvent =
  | { type: 'jump' | 'ramp' | 'land' }
  | { type: 'gift'; thing: Thing; points: number }
  | { type: 'nearMiss' | 'crash' | 'smash'; thing: Thing }
  | { type: 'pad' | 'grind' | 'shielded' | 'avalanche' | 'outrun' | 'finish' }
  | { type: 'trick' | 'secret'; count: number }
  /** A flight's tricks are landed or, with none, a grind has ended. */
  | { type: 'stunt'; points: number; tricks: Trick[] }
  | { type: 'power'; kind: 'magnet' | 'shield' | 'rocket' }
  | { type: 'wipeOut'; mishap: Mishap };

export function speedOf({ sled, descent }: State): number {
  return descent?.speed ?? speedAt(sled.z);
}

export function scoreOf({ sled, bonus }: State): number {
  return Math.floor(sled.z + bonus);
}
