import { review } from '@arcade/tetris-rules/coach/review';
import { choose } from '@arcade/tetris-rules/search/choice';

export type Question = { rival: Parameters<typeof choose> } | { coach: Parameters<typeof review> };

/** One entry for both, so that the page holds the search in one worker and not two. */
export function think(question: Question): unknown {
  return 'rival' in question ? choose(...question.rival) : review(...question.coach);
}
