import type { State } from './state';
import { SAMPLE_TICKS, TICKS_PER_SECOND } from './tuning';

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

export interface Stretch {
  piecesPerSecond: number;
  faults: number;
}

/** The whole run in at most `most` stretches. The last takes in the ticks since the last sample. */
export function stretchesOf({ samples, ticks, player }: State, most: number): Stretch[] {
  const stride = Math.ceil(samples.length / most);
  const ends = samples
    .map(([placed, faults], index) => ({ placed, faults, ticks: (index + 1) * sampleTicksAt(ticks) }))
    .filter((_, index) => (index + 1) % stride === 0)
    .slice(0, -1)
    .concat({ placed: player.placed, faults: player.faults, ticks });
  return ends.map((end, index) => {
    const start = ends[index - 1] ?? { placed: 0, faults: 0, ticks: 0 };
    return {
      piecesPerSecond:
        (Math.max(0, end.placed - start.placed) * TICKS_PER_SECOND) / Math.max(1, end.ticks - start.ticks),
      faults: Math.max(0, end.faults - start.faults),
    };
  });
}
