import { complete, item, playWith, rewind, Run, type Recording } from '@arcade/sim';
import { review } from '../coach/review';
import { listingTurns, type Turn } from '../coach/turns';
import { hold, lock } from '../locking';
import { bestPlacement } from '../planner';
import type { Player } from '../player';
import { RIVAL_HANDLING } from '../rivals';
import { rules, type TetrisRules } from '../rules';
import type { Placement } from '../search/placements';
import { stackHeight } from '../well';
import { botFor, learner } from './players';

const PIECES_PLAYED_ON = 14;
const LEARNERS = [learner(0.7, 0.2), learner(1, 0.08), learner(1.5, 0.03)];
const MODES = ['classic', 'sprint', 'ultra', 'dig'] as const;

const ignore = (): void => undefined;

function put(player: Player, { piece, spin }: Placement): void {
  if (piece.kind !== player.piece.kind) hold(player, ignore);
  player.piece = { ...piece };
  player.fall.spin = spin;
  lock(player, ignore);
}

/**
 * How much trouble a placement brings: the stack's height plus its holes, summed over the next pieces. They are
 * played by the bot of versus, which shares no rating or search with the coach.
 */
function troubleAfter(recording: Recording<TetrisRules>, { moment }: Turn, placement: Placement): number {
  const { player } = rewind(rules, recording, moment).state;
  let trouble = 0;
  put(player, placement);
  for (let count = 0; count < PIECES_PLAYED_ON; count++) {
    if (!player.toppedOut) put(player, { piece: bestPlacement(player).piece, spin: 'none' });
    const holes = player.well.flatMap((row, y) =>
      Array.from(row).filter(
        (cell, x) => cell === '.' && player.well.slice(y).some((above) => above[x] !== '.'),
      ),
    );
    trouble += player.toppedOut ? 1000 : stackHeight(player.well) + holes.length;
  }
  return trouble;
}

/** For each mark in a learner's run, whether the suggested move does better than the one played. A tie does not. */
export function checkAdvice(seed: number): boolean[] {
  const setup = { mode: item(MODES, seed % MODES.length), level: 1, handling: RIVAL_HANDLING };
  const bot = botFor(item(LEARNERS, seed % LEARNERS.length), seed);
  const { recording } = playWith(Run.start(rules, seed, setup), bot, 7200);
  const turns = complete(listingTurns(recording));
  return review(turns).map(({ index, better }) => {
    const turn = item(turns, index);
    return troubleAfter(recording, turn, better) < troubleAfter(recording, turn, turn.played);
  });
}
