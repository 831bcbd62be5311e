import { playWith, Run, type Bot } from '@arcade/sim';
import { createBot } from '../bot';
import type { EndlessMode } from '../course';
import { rules, type SnowRules } from '../rules';
import { scoreOf } from '../state';
import { TICKS_PER_SECOND } from '../tuning';

const FIVE_MINUTES = 300 * TICKS_PER_SECOND;

const RIDERS = {
  careful: (seed) => createBot('survive', seed),
  daring: (seed) => createBot('points', seed),
  idle: () => () => undefined,
  left: () => () => '+left',
  right: () => () => '+right',
} satisfies Record<string, (seed: number) => Bot<SnowRules>>;

export type Rider = keyof typeof RIDERS;

/** Rides five minutes on each of the first `seeds` seeds. */
export function rideSeeds(
  mode: EndlessMode,
  rider: Rider,
  seeds: number,
): { survived: number; meanScore: number } {
  let survived = 0;
  let total = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const { state } = playWith(Run.start(rules, seed, { mode }), RIDERS[rider](seed), FIVE_MINUTES);
    if (!state.crashed) survived++;
    total += scoreOf(state);
  }
  return { survived, meanScore: Math.round(total / seeds) };
}
