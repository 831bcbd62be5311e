import type { Game } from '@arcade/shell';
import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { isAchieved, MISSIONS, type Mission } from './content/missions';
import type { SnowRider } from './types';

const MISSIONS_AT_A_TIME = 3;

const schema = v.object({
  gifts: integer(),
  missionsDone: v.array(v.string()),
  /** In metres, by mode. */
  farthest: v.object({ classic: integer(), expedition: integer() }),
});

export type Progress = v.InferOutput<typeof schema>;

export function openMissions({ missionsDone }: Progress): Mission[] {
  return MISSIONS.filter(({ id }) => !missionsDone.includes(id)).slice(0, MISSIONS_AT_A_TIME);
}

export const progress: NonNullable<Game<SnowRider>['progress']> = {
  schema,
  initial: { gifts: 0, missionsDone: [], farthest: { classic: 0, expedition: 0 } },
  afterRun: (before, state) => ({
    gifts: before.gifts + state.tally.gifts,
    missionsDone: [
      ...before.missionsDone,
      ...openMissions(before)
        .filter((mission) => isAchieved(mission, state))
        .map(({ id }) => id),
    ],
    farthest: {
      ...before.farthest,
      [state.mode]: Math.max(before.farthest[state.mode], Math.floor(state.sled.z)),
    },
  }),
  merge: (a, b) => ({
    gifts: Math.max(a.gifts, b.gifts),
    missionsDone: [...new Set([...a.missionsDone, ...b.missionsDone])],
    farthest: {
      classic: Math.max(a.farthest.classic, b.farthest.classic),
      expedition: Math.max(a.farthest.expedition, b.farthest.expedition),
    },
  }),
};
