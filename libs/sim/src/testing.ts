import * as v from 'valibot';
import { fieldByField } from './joins';
import { identityOf, type Rulebook } from './rulebook';
import type { Rules } from './rules';
import { integer, tableUpTo } from './schemas';

/**
 * A toy game, for the tests of code that serves every game. A number adds to the score, `stop` ends the run,
 * and `fall` ends it a second later. A score of 13 enters no board. Each 1,000 points are a grade of the mode's award.
 */

const setupSchema = v.object({
  mode: v.picklist(['points', 'race', 'pair', 'tracks']),
  level: integer(1, 3),
});
const stateSchema = v.object({ sum: integer(), ticksLeft: v.nullable(integer()) });
const commandSchema = v.union([integer(), v.picklist(['stop', 'fall'])]);

export interface Toy {
  setup: v.InferOutput<typeof setupSchema>;
  state: v.InferOutput<typeof stateSchema>;
  command: v.InferOutput<typeof commandSchema>;
  event: number;
  /** The points of each run. */
  progress: Record<string, number>;
}

const TICKS_PER_SECOND = 10;
const limits = { minutes: 360, moves: 100_000 };

const rules: Rules<Toy> = {
  id: 'toy',
  version: 2,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  time: {
    ticksPerSecond: TICKS_PER_SECOND,
    tick(state) {
      if (state.ticksLeft !== null) state.ticksLeft--;
    },
  },
  start: () => ({ sum: 0, ticksLeft: null }),
  apply(state, command, emit) {
    if (state.ticksLeft !== null || command === 0) return false;
    if (typeof command === 'number') emit((state.sum += command));
    else state.ticksLeft = command === 'stop' ? 0 : TICKS_PER_SECOND;
    return true;
  },
  outcome: ({ sum, ticksLeft }) => (ticksLeft === 0 ? { won: true, score: sum } : undefined),
};

export const toy: Rulebook<Toy> = {
  rules,
  modes: [
    { id: 'points', limits, isRanked: ({ sum }) => sum !== 13, topTenKey: 'toyScores' },
    { id: 'race', limits, lowestWins: true },
    { id: 'tracks', limits, tracks: { count: 3, numberIn: ({ level }) => level } },
    {
      id: 'pair',
      limits,
      hasCountdown: true,
      // The two scores are kept level, and both runs end together.
      match: {
        seats: [{ player: 'person', setupFrom: (setup) => ({ ...setup, level: 3 }) }],
        referee: ({ sum }, [other]) =>
          other && other.sum > sum ? other.sum - sum : other?.ticksLeft === 0 ? 'stop' : undefined,
      },
    },
  ],
  daily: { mode: 'points', level: 2 },
  termsOf: (setup) => setup,
  isDecided: ({ ticksLeft }) => ticksLeft !== null,
  awardsFor: ({ state: { sum }, recording }) =>
    sum >= 1000 ? { [recording.setup.mode]: Math.floor(sum / 1000) } : {},
  progress: {
    schema: tableUpTo(integer(), 1000),
    initial: {},
    earnedBy: ({ state, recording }) => ({ [identityOf(recording)]: state.sum }),
    merge: fieldByField(Math.max),
  },
};

/** The same with no time, and with answers to spoil. */
export const toyPuzzle: Rulebook<Toy> = { ...toy, rules: { ...rules, time: undefined }, isPuzzle: true };

/** The set-up of an ordinary run. */
export const TOY_SETUP: Toy['setup'] = { mode: 'points', level: 1 };
