import {
  fieldByField,
  identityOf,
  integer,
  listUpTo,
  runIdSchema,
  tableUpTo,
  textUpTo,
  type Recording,
  type RulebookTypes,
} from '@arcade/sim';
import * as v from 'valibot';
import { isAchieved, MISSIONS, type Mission } from './content/missions';
import { isEndless } from './course';
import type { State } from './state';

const MISSIONS_AT_A_TIME = 3;
const MOST_MISSIONS = 1000;
const MOST_RUNS = 100_000;

const schema = v.object({
  /** Over all runs, those that `giftsByRun` does not list included. */
  gifts: integer(),
  /** Each run's share, so that no copy of it is counted twice. */
  giftsByRun: v.optional(tableUpTo(integer(), MOST_RUNS), {}),
  missionsDone: listUpTo(textUpTo(64), MOST_MISSIONS),
  /** The run in which each mission was done, where that is known. */
  missionRuns: v.optional(tableUpTo(runIdSchema, MOST_MISSIONS), {}),
  /** In metres at full speed, by mode. */
  farthest: v.object({ classic: integer(), expedition: integer() }),
});

export type Progress = v.InferOutput<typeof schema>;

const initial: Progress = {
  gifts: 0,
  giftsByRun: {},
  missionsDone: [],
  missionRuns: {},
  farthest: { classic: 0, expedition: 0 },
};

/** The missions on offer. Those of a run stay the same while it is ridden, even once it has done them. */
export function openMissions({ missionsDone, missionRuns }: Progress, run?: string): Mission[] {
  const isOpen = ({ id }: Mission): boolean =>
    !missionsDone.includes(id) || (run !== undefined && missionRuns[id] === run);
  return MISSIONS.filter(isOpen).slice(0, MISSIONS_AT_A_TIME);
}

function earnedBy(
  { state, recording }: { state: State; recording: Recording<RulebookTypes> },
  before: Progress,
): Progress {
  const run = identityOf(recording);
  const { gifts } = state.tally;
  const { mode, sled } = state;
  const missionsDone = openMissions(before, run)
    .filter((mission) => isAchieved(mission, state))
    .map(({ id }) => id);
  return {
    gifts,
    giftsByRun: gifts > 0 ? { [run]: gifts } : {},
    missionsDone,
    missionRuns: Object.fromEntries(missionsDone.map((id) => [id, run])),
    farthest: {
      ...initial.farthest,
      ...(isEndless(mode) && !recording.slowed && { [mode]: Math.floor(sled.z) }),
    },
  };
}

const total = (shares: Record<string, number>): number => Object.values(shares).reduce((a, b) => a + b, 0);
const unlistedGifts = ({ gifts, giftsByRun }: Progress): number => Math.max(0, gifts - total(giftsByRun));

const isKnown = (mission: string): boolean => MISSIONS.some(({ id }) => id === mission);

/** The result stays within the schema, whatever a backup held. A later release's missions are kept if they fit. */
function merge(a: Progress, b: Progress): Progress {
  const done = [...new Set([...a.missionsDone, ...b.missionsDone])].sort();
  const missionRuns = fieldByField<string>((x, y) => (x < y ? x : y))(a.missionRuns, b.missionRuns);
  const giftsByRun = fieldByField(Math.max)(a.giftsByRun, b.giftsByRun);
  return {
    gifts: Math.min(
      Math.max(unlistedGifts(a), unlistedGifts(b)) + total(giftsByRun),
      Number.MAX_SAFE_INTEGER,
    ),
    giftsByRun: Object.fromEntries(Object.entries(giftsByRun).slice(0, MOST_RUNS)),
    missionsDone: [...done.filter(isKnown), ...done.filter((id) => !isKnown(id))].slice(0, MOST_MISSIONS),
    missionRuns: Object.fromEntries(Object.entries(missionRuns).filter(([id]) => isKnown(id))),
    farthest: {
      classic: Math.max(a.farthest.classic, b.farthest.classic),
      expedition: Math.max(a.farthest.expedition, b.farthest.expedition),
    },
  };
}

export const progress = { schema, initial, earnedBy, merge };
