import type { Emit, Rules } from '@arcade/sim';
import * as v from 'valibot';
import { createCourse, followSled, modeSchema } from './course';
import { meetThings } from './encounters';
import type { Progress } from './progress';
import { createSled, fly, glide, holdSide, takeOff } from './sled';
import { scoreOf, stateSchema, type RideEvent, type State } from './state';
import { AIR_POINTS_PER_SECOND, JUMP_BUFFER_TICKS, MULTIPLIER_TICKS, TICK, TICKS_PER_SECOND } from './tuning';

export const COMMANDS = ['+left', '-left', '+right', '-right', 'jump'] as const;
export type Command = (typeof COMMANDS)[number];

const setupSchema = v.object({ mode: modeSchema });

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
  start: (seed, { mode }) => ({
    mode,
    seed,
    ticks: 0,
    sled: createSled(),
    course: createCourse(seed, mode),
    bonus: 0,
    multiplier: 1,
    multiplierTicks: 0,
    tally: { gifts: 0, streak: 0, bestStreak: 0, nearMisses: 0, hurdles: 0, ramps: 0, bestMultiplier: 1 },
    crashed: false,
  }),
  apply(state, command, emit) {
    if (command !== 'jump')
      return holdSide(state.sled, command.endsWith('left') ? -1 : 1, command.startsWith('+'));
    if (state.sled.flight === 'none') jump(state, emit);
    else state.sled.jumpBuffer = JUMP_BUFFER_TICKS;
    return true;
  },
  outcome: (state) => (state.crashed ? { won: false, score: scoreOf(state) } : undefined),
};

function tick(state: State, emit: Emit<RideEvent>): void {
  const { sled } = state;
  const { x, z } = sled;
  state.ticks++;
  glide(sled);
  if (fly(sled)) {
    emit({ type: 'land' });
    if (sled.jumpBuffer > 0) jump(state, emit);
  }
  if (sled.jumpBuffer > 0) sled.jumpBuffer--;
  rewardDaring(state, sled.z - z);
  meetThings(state, x, z, emit);
  followSled(state.course, state.mode, sled.z);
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
