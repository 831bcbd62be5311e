import type { Game } from '@arcade/shell';
import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { hasWon } from './rules/modes';
import type { Tetris } from './types';

const schema = v.object({ bestSplits: v.array(integer()) });

export type Progress = v.InferOutput<typeof schema>;

function faster(a: Progress, b: Progress): Progress {
  return (b.bestSplits.at(-1) ?? Infinity) < (a.bestSplits.at(-1) ?? Infinity) ? b : a;
}

export const progress: NonNullable<Game<Tetris>['progress']> = {
  schema,
  initial: { bestSplits: [] },
  afterRun: (before, state) => (hasWon(state) ? faster(before, { bestSplits: state.splits }) : before),
  merge: faster,
};
