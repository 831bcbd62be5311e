import type { Emit, Rules } from '@arcade/sim';
import * as v from 'valibot';
import { createCourse, emptyCourse, followSled, isEndless, modeSchema, type EndlessMode } from './course';
import { courseNumberSchema, createDescent, type Descent } from './descent/descent';
import { layoutOf } from './descent/layout';
import { isAloft, type Ride } from './descent/ride';
import { bringThingsNear, pressJump, tickDescent } from './descent/step';
import { askForTrick } from './descent/tricks';
import { meetThings } from './encounters';
import type { Progress } from './progress';
import { createSled, fly, glide, holdSide, takeOff } from './sled';
import { scoreOf, stateSchema, type RideEvent, type State } from './state';
import {
  AIR_POINTS_PER_SECOND,
  GRIP_ON_ICE,
  JUMP_BUFFER_TICKS,
  MULTIPLIER_TICKS,
  speedAt,
  TICK,
  TICKS_PER_SECOND,
} from './tuning';

export const COMMANDS = ['+left', '-left', '+right', '-right', 'jump'] as const;
export type Command = (typeof COMMANDS)[number];

const setupSchema = v.object({
  mode: modeSchema,
  /** In `courses` and `race`. */
  course: v.optional(courseNumberSchema),
});

export interface SnowRules {
  setup: v.InferOutput<typeof setupSchema>;
  state: State;
  command: Command;
  event: RideEvent;
  progress: Progress;
}

export const rules: Rules<SnowRules> = {
  id: 'snow-rider',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, command: v.picklist(COMMANDS) },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick },
  start,
  apply(state, command, emit) {
    const { sled, descent } = state;
    if (command !== 'jump') {
      const [side, holds] = [command.endsWith('left') ? 'left' : 'right', command.startsWith('+')] as const;
      if (!holdSide(sled, side === 'left' ? -1 : 1, holds)) return false;
      if (descent && holds && isAloft(sled)) askForTrick(rideOf(state, descent, emit), side);
    } else if (descent) return pressJump(rideOf(state, descent, emit));
    else if (sled.flight === 'none') jump(state, emit);
    else sled.jumpBuffer = JUMP_BUFFER_TICKS;
    return true;
  },
  outcome(state) {
    const time = state.descent?.time ?? null;
    if (time !== null) return { won: true, score: time };
    return state.crashed ? { won: false, score: scoreOf(state) } : undefined;
  },
};

function start(seed: number, { mode, course = 1 }: SnowRules['setup']): State {
  const state: State = {
    mode,
    seed,
    ticks: 0,
    sled: createSled(),
    course: isEndless(mode) ? createCourse(seed, mode) : emptyCourse(),
    bonus: 0,
    multiplier: 1,
    multiplierTicks: 0,
    tally: { gifts: 0, streak: 0, bestStreak: 0, nearMisses: 0, hurdles: 0, ramps: 0, bestMultiplier: 1 },
    crashed: false,
  };
  if (isEndless(mode)) return state;
  state.descent = createDescent(mode === 'wild' ? 0 : course);
  bringThingsNear(rideOf(state, state.descent, () => undefined));
  return state;
}

function rideOf(state: State, descent: Descent, emit: Emit<RideEvent>): Ride {
  return { state, sled: state.sled, descent, layout: layoutOf(descent.course, state.seed), emit };
}

function tick(state: State, emit: Emit<RideEvent>): void {
  const { mode, descent } = state;
  state.ticks++;
  if (descent) tickDescent(rideOf(state, descent, emit));
  else if (isEndless(mode)) tickEndless(state, mode, emit);
}

function tickEndless(state: State, mode: EndlessMode, emit: Emit<RideEvent>): void {
  const { sled } = state;
  const { x, z } = sled;
  glide(sled, speedAt(z), sled.isOnIce ? GRIP_ON_ICE : 1);
  if (fly(sled)) {
    emit({ type: 'land' });
    if (sled.jumpBuffer > 0) jump(state, emit);
  }
  if (sled.jumpBuffer > 0) sled.jumpBuffer--;
  rewardDaring(state, sled.z - z);
  meetThings(state, x, z, emit);
  followSled(state.course, mode, sled.z);
}

function jump({ sled }: State, emit: Emit<RideEvent>): void {
  takeOff(sled, 'jump');
  emit({ type: 'jump' });
}

/** In classic there are no ramps and the multiplier stays at 1, so this adds nothing. */
function rewardDaring(state: State, metres: number): void {
  state.bonus += metres * (state.multiplier - 1);
  if (state.sled.flight === 'ramp') state.bonus += AIR_POINTS_PER_SECOND * TICK * state.multiplier;
  else if (state.multiplier > 1 && --state.multiplierTicks === 0) {
    state.multiplier--;
    state.multiplierTicks = MULTIPLIER_TICKS;
  }
}
