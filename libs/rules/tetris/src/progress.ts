import { highestBy } from '@arcade/sim';
import * as v from 'valibot';
import { hasWon } from './modes';
import { splitsSchema, type State } from './state';

const schema = v.object({ bestSplits: splitsSchema });

export type Progress = v.InferOutput<typeof schema>;

const initial: Progress = { bestSplits: [] };

export const progress = {
  schema,
  initial,
  /** A slowed or a practice sprint sets no splits, since they would stand in for real ones. */
  earnedBy: ({
    state,
    recording,
  }: {
    state: State;
    recording: { slowed?: boolean; practice?: boolean };
  }): Progress =>
    hasWon(state) && !recording.slowed && !recording.practice ? { bestSplits: [...state.splits] } : initial,
  merge: highestBy<Progress>(({ bestSplits }) => [bestSplits.length, -(bestSplits.at(-1) ?? 0)]),
};
