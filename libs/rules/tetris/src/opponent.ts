import { integer, item, listUpTo, type Emit } from '@arcade/sim';
import * as v from 'valibot';
import type { PlayerEvent } from './events';
import { applyInput, tickPlayer } from './movement';
import { planMoves } from './planner';
import { createPlayer, INPUTS, playerSchema } from './player';
import { BOT_TICKS_PER_PIECE } from './tuning';

export const strengthSchema = integer(1, BOT_TICKS_PER_PIECE.length);

/** The bot of versus: a player like any other, whose inputs come from the planner. */
export const opponentSchema = v.object({
  player: playerSchema,
  strength: strengthSchema,
  plan: listUpTo(v.picklist(INPUTS), 50),
  /** Ticks left for this piece. */
  ticksLeft: integer(),
});

export type Opponent = v.InferOutput<typeof opponentSchema>;

export function createOpponent(seed: number, strength: number): Opponent {
  return { player: createPlayer(seed, 1, false), strength, plan: [], ticksLeft: 0 };
}

export function tickOpponent(opponent: Opponent, emit: Emit<PlayerEvent>): void {
  const { player } = opponent;
  const ticksPerPiece = item(BOT_TICKS_PER_PIECE, opponent.strength - 1);
  if (opponent.ticksLeft === 0) {
    opponent.plan = planMoves(player);
    opponent.ticksLeft = ticksPerPiece;
  }
  // The inputs come early, so that gravity cannot spoil the plan; only the drop waits for its time.
  const isDue = --opponent.ticksLeft === 0;
  const input = opponent.plan.length > 1 || isDue ? opponent.plan.shift() : undefined;
  const { placed } = player;
  if (input) applyInput(player, input, emit);
  if (!player.toppedOut) tickPlayer(player, emit);
  if (player.placed !== placed) opponent.ticksLeft = 0;
}
