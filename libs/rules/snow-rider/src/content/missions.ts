import { scoreOf, type State } from '../state';

const MEASURES = {
  distance: ({ sled }) => Math.floor(sled.z),
  gifts: ({ tally }) => tally.gifts,
  hurdles: ({ tally }) => tally.hurdles,
  nearMisses: ({ tally }) => tally.nearMisses,
  streak: ({ tally }) => tally.bestStreak,
  ramps: ({ tally }) => tally.ramps,
  multiplier: ({ tally }) => tally.bestMultiplier,
  score: scoreOf,
} satisfies Record<string, (state: State) => number>;

export type Measure = keyof typeof MEASURES;

/** Something to reach within one run. */
export interface Mission {
  id: string;
  measure: Measure;
  goal: number;
}

/** Easiest first. */
export const MISSIONS: readonly Mission[] = (
  [
    { distance: 300, gifts: 8, hurdles: 1, nearMisses: 2, streak: 6, score: 1000, ramps: 1, multiplier: 3 },
    {
      distance: 1000,
      gifts: 35,
      hurdles: 4,
      nearMisses: 10,
      streak: 14,
      score: 3000,
      ramps: 4,
      multiplier: 5,
    },
    {
      distance: 2000,
      gifts: 80,
      hurdles: 9,
      nearMisses: 25,
      streak: 25,
      score: 8000,
      ramps: 9,
      multiplier: 8,
    },
    { distance: 5000, gifts: 200, hurdles: 20, nearMisses: 60, streak: 40, score: 25_000 },
  ] satisfies Partial<Record<Measure, number>>[]
).flatMap((tier) =>
  Object.entries(tier).map(([measure, goal]) => ({
    id: `${measure}:${goal}`,
    measure: measure as Measure,
    goal: goal as number,
  })),
);

export function isAchieved({ measure, goal }: Mission, state: State): boolean {
  // A course has medals instead, and no crash ends it.
  return !state.descent && MEASURES[measure](state) >= goal;
}
