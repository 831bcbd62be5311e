import { item, randomBelow, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';
import { clueOn, type Puzzle } from './solver';

/** What can be said of a trace. Level 1 leaves its floor alone. */
export const TRAITS = ['shape', 'peaks', 'height', 'floor'] as const;
export const STOPS = 4;

/** Its items are the knobs. Each step of one moves every trait that it is wired to on by one, and round. */
export interface Wave {
  /** For each trait, its knobs. */
  wiring: number[][];
  /** The trace to match, as a value for each trait. */
  trace: number[];
  solution: number[];
}

/** For each knob in the order of tuning, how many of the earlier ones also pull on its trait. */
const CROSSINGS: Record<Level, number[]> = { 1: [0, 0, 0], 2: [0, 0, 1, 1], 3: [0, 1, 2, 2] };

const valueOf = (stops: number[]): number => stops.reduce((sum, stop) => sum + stop, 0) % STOPS;

export function traceOf(wiring: number[][], knobs: readonly number[]): number[] {
  return wiring.map((wired) => valueOf(wired.map((knob) => item(knobs, knob))));
}

export function composeWave(random: Random, level: Level): Wave {
  const crossings = CROSSINGS[level];
  const mixed = <T>(all: T[]): T[] => (level === 1 ? all : shuffled(random, all));
  const order = mixed(range(crossings.length));
  const wiring = mixed(
    order.map((knob, turn) =>
      [knob, ...shuffled(random, order.slice(0, turn)).slice(0, crossings[turn])].sort(),
    ),
  );
  const solution = order.map(() => randomBelow(random, STOPS));
  return { wiring, trace: traceOf(wiring, solution), solution };
}

export function wavePuzzle({ wiring, trace, solution }: Wave): Puzzle {
  const clues = wiring.map((wired, trait) => clueOn(wired, (stops) => valueOf(stops) === trace[trait]));
  return { solution, isOrdering: false, sizes: solution.map(() => STOPS), clues };
}
