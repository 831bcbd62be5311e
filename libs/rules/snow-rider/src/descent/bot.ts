import { randomBelow, seededRandom, type Bot } from '@arcade/sim';
import { routeX } from '../route';
import type { Command, SnowRules } from '../rules';
import { glide, holdSide, type Sled } from '../sled';
import type { State } from '../state';
import { mustJump, steerTowards } from '../steering';
import { GRIP_ON_ICE, TICK } from '../tuning';
import type { Descent, Trick } from './descent';
import { layoutOf, type Layout } from './layout';
import { isAloft } from './ride';
import { pushAt } from './step';
import { airTicksLeft, specOf } from './tricks';

export interface Rider {
  line: 'route' | 'boldLine';
  /** Those that it tries in each flight, as far as there is time. */
  tricks: readonly Trick[];
  /** From seeing to pressing. Each press is then up to a quarter of that early or late. */
  reactionTicks: number;
}

/** A quarter of a second. */
const A_PERSON = 15;

export const RIDERS = {
  bronze: { line: 'route', tricks: [], reactionTicks: A_PERSON },
  steady: { line: 'route', tricks: [], reactionTicks: 0 },
  silver: { line: 'boldLine', tricks: ['left'], reactionTicks: A_PERSON },
  gold: { line: 'boldLine', tricks: ['flip', 'left', 'flip', 'right'], reactionTicks: 0 },
} as const satisfies Record<string, Rider>;

const DECISION_TICKS = { least: 3, spread: 4 };
const LOOK_SECONDS = 0.16;
/** It leaves itself this long to land. */
const SPARE_TICKS = 4;

export function createRider({ line, tricks, reactionTicks }: Rider, seed = 1): Bot<SnowRules> {
  const random = seededRandom(seed);
  const queue: { at: number; command: Command }[] = [];
  let nextLook = 0;

  const decide = (state: State, descent: Descent): Command[] => {
    const layout = layoutOf(descent.course, state.seed);
    if (isAloft(state.sled))
      return queue.length > 0 ? [] : trickFor(state.sled, descent, tricks, reactionTicks);
    const grip = state.sled.isOnIce ? GRIP_ON_ICE : layout.mountain.grip;
    const sled = foresee(state, descent, layout, grip);
    const target =
      routeX(layout[line], sled.z + (descent.speed * LOOK_SECONDS) / grip) - pushAt(layout, sled.z) * 0.1;
    // Steering as a ramp comes would turn into a spin.
    const isNearRamp = state.course.things.some(
      ({ kind, x, z }) =>
        (kind === 'lip' || (/ramp/i.test(kind) && Math.abs(x - sled.x) < 1.2)) &&
        z > state.sled.z &&
        z < sled.z + descent.speed * 0.12,
    );
    const commands = steerTowards(
      sled,
      descent.grind || isNearRamp ? sled.x + sled.sideSpeed * 0.1 : target,
      1 / grip,
    );
    const canJump = sled.flight === 'none' && queue.every(({ command }) => command !== 'jump');
    return canJump && mustJump(layout[line], sled.z, descent.speed) ? [...commands, 'jump'] : commands;
  };

  /** Where the sled will be when a press that is decided now arrives. */
  const foresee = ({ sled, ticks }: State, { speed }: Descent, layout: Layout, grip: number): Sled => {
    const future = { ...sled };
    const hold = (command: Command): void => {
      if (command !== 'jump') holdSide(future, command.endsWith('left') ? -1 : 1, command.startsWith('+'));
    };
    let next = 0;
    for (let tick = 0; tick < reactionTicks; tick++) {
      for (let due = queue[next]; due && due.at <= ticks + tick; due = queue[++next]) hold(due.command);
      future.x += pushAt(layout, future.z) * TICK;
      glide(future, speed, grip);
    }
    for (const { command } of queue.slice(next)) hold(command);
    return future;
  };

  return (state) => {
    const { descent, ticks } = state;
    if (descent && ticks >= nextLook && (reactionTicks > 0 || queue.length === 0)) {
      nextLook = ticks + DECISION_TICKS.least + randomBelow(random, DECISION_TICKS.spread);
      const at = ticks + Math.round(reactionTicks * (0.75 + randomBelow(random, 6) / 10));
      queue.push(...decide(state, descent).map((command) => ({ at, command })));
    }
    return (queue[0]?.at ?? Infinity) <= ticks ? queue.shift()?.command : undefined;
  };
}

function trickFor(sled: Sled, descent: Descent, wanted: readonly Trick[], reactionTicks: number): Command[] {
  if (sled.steering !== 0) return [sled.steering < 0 ? '-left' : '-right'];
  const trick = wanted[descent.tricks.length];
  if (!trick || descent.nextTrick) return [];
  const needed = Math.max(descent.trickTicksLeft, reactionTicks * 1.25) + specOf(trick).ticks + SPARE_TICKS;
  if (needed > airTicksLeft(sled)) return [];
  return trick === 'flip' ? ['jump'] : [`+${trick}`, `-${trick}`];
}
