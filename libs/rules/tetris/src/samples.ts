import type { State } from './state';
import { SAMPLE_TICKS } from './tuning';

/** A longer run spaces them further apart, so that its save does not grow. */
const MOST_SAMPLES = 240;

/** The time between two samples, in a run of this length. */
export function sampleTicksAt(ticks: number): number {
  let interval = SAMPLE_TICKS;
  while (ticks >= interval * MOST_SAMPLES) interval *= 2;
  return interval;
}

/** Call it after each tick. */
export function takeSample(state: State): void {
  const { ticks, player } = state;
  if (ticks % SAMPLE_TICKS !== 0 || ticks % sampleTicksAt(ticks) !== 0) return;
  while (state.samples.length >= ticks / sampleTicksAt(ticks))
    state.samples = state.samples.filter((_, index) => index % 2 === 1);
  state.samples.push([player.placed, player.faults]);
}
