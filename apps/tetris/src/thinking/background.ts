import { inWorker } from '@arcade/shell';
import type { Mark, Play } from '@arcade/tetris-rules/coach/review';
import type { Think } from '@arcade/tetris-rules/rival-bot';
import type { Placement } from '@arcade/tetris-rules/search/placements';
import { think } from './think';
import ThinkingWorker from './worker?worker&inline';

const ask = inWorker(ThinkingWorker, think);

export const chooseInBackground: Think = (...rival) => ask({ rival }) as Promise<Placement | undefined>;

export function reviewInBackground(plays: readonly Play[]): Promise<Mark[]> {
  return ask({ coach: [plays] }) as Promise<Mark[]>;
}
