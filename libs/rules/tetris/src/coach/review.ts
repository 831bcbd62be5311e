import { coversSameCells } from '../piece';
import { search, type Mind } from '../search/beam';
import type { Placement } from '../search/placements';
import type { Position } from '../search/position';
import { COACH } from '../search/tastes';

export interface Play {
  position: Position;
  played: Placement;
}

/** A placement that cost the player, and the better one. */
export interface Mark {
  /** Among the plays. */
  index: number;
  better: Placement;
  cost: number;
}

const MARKS = 3;
/** Of the plays that look worst at a glance, this many are studied. */
const SUSPECTS = 24;
/** One slip is often followed by others that it caused. */
const PIECES_BETWEEN_MARKS = 4;
/** Above this the game is as good as lost, and there is nothing to take over. */
const HIGHEST_STACK = 15;
/** About half a hole. Below it, the better move is a matter of taste. */
const LEAST_COST = 130;

const GLANCE: Mind = { taste: COACH, depth: 1, width: 1, usesHold: true };
const STUDY: Mind = { taste: COACH, depth: 5, width: 24, usesHold: true };

/** The placements that cost most, in the order of play. A clean run has fewer than three. */
export function review(plays: readonly Play[]): Mark[] {
  const byCost = (a: Mark, b: Mark): number => b.cost - a.cost;
  const weigh = (index: number, mind: Mind): Mark[] => {
    const play = plays[index];
    if (!play || play.position.board.length > HIGHEST_STACK) return [];
    const [best] = search(play.position, mind);
    const [own] = search(play.position, mind, play.played);
    if (!best?.first || !own || coversSameCells(best.first.piece, play.played.piece)) return [];
    return [{ index, better: best.first, cost: best.rating - own.rating }];
  };
  const suspects = plays
    .flatMap((_, index) => weigh(index, GLANCE))
    .sort(byCost)
    .slice(0, SUSPECTS);
  const marks: Mark[] = [];
  for (const mark of suspects.flatMap(({ index }) => weigh(index, STUDY)).sort(byCost)) {
    const isApart = marks.every(({ index }) => Math.abs(index - mark.index) >= PIECES_BETWEEN_MARKS);
    if (isApart && mark.cost >= LEAST_COST && marks.length < MARKS) marks.push(mark);
  }
  return marks.sort((a, b) => a.index - b.index);
}
