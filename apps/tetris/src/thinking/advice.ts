import { delay } from '@arcade/shell';
import { item, type Recording } from '@arcade/sim';
import { listingTurns, type Turn } from '@arcade/tetris-rules/coach/turns';
import type { TetrisRules } from '@arcade/tetris-rules/rules';
import type { Placement } from '@arcade/tetris-rules/search/placements';
import { reviewInBackground } from './background';

const LONGEST_TASK_MS = 20;

export interface Advice {
  turn: Turn;
  better: Placement;
}

/** The run is played through here, in short tasks, so that the worker needs no second copy of the rules. */
export async function adviceOn(recording: Recording<TetrisRules>, seat: number): Promise<Advice[]> {
  const work = listingTurns(recording, seat);
  let step = work.next();
  while (!step.done) {
    await delay(0);
    for (const end = performance.now() + LONGEST_TASK_MS; !step.done && performance.now() < end;)
      step = work.next();
  }
  const turns = step.value;
  const marks = await reviewInBackground(turns.map(({ position, played }) => ({ position, played })));
  return marks.map(({ index, better }) => ({ turn: item(turns, index), better }));
}
