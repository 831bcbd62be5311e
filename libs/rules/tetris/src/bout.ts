import { integer, item, MAX_SEED, seededRandom, type Emit } from '@arcade/sim';
import * as v from 'valibot';
import { createBag, deal } from './bag';
import type { PlayerEvent } from './events';
import { raise } from './garbage';
import { bringIn, type Player } from './player';
import { HANDICAPS, REST_TICKS } from './tuning';
import { emptyWell } from './well';

const MOST_WAITING_ATTACKS = 1000;

export const garbageSchema = v.object({ garbage: integer(1, 1000) });

/** Above zero if this well is held back, and below zero if the other is. */
export const handicapSchema = integer(1 - HANDICAPS.length, HANDICAPS.length - 1);

/** One well's side of a match. All that it knows of the other well has come as a command. */
export const boutSchema = v.object({
  seed: integer(0, MAX_SEED),
  roundsToWin: integer(1),
  handicap: integer(0, HANDICAPS.length - 1),
  round: integer(1),
  roundTicks: integer(),
  wins: integer(),
  losses: integer(),
  /** Until the next round starts. */
  restTicks: integer(),
  /** Rows of garbage that have been sent here, in all rounds. */
  received: integer(),
});

export type Bout = v.InferOutput<typeof boutSchema>;
export type BoutCommand = v.InferOutput<typeof garbageSchema> | 'survived';
export type BoutEvent = PlayerEvent | { type: 'roundOver' | 'roundStart' };

export function startBout(player: Player, terms: Pick<Bout, 'seed' | 'roundsToWin' | 'handicap'>): Bout {
  const bout = { ...terms, round: 0, roundTicks: 0, wins: 0, losses: 0, restTicks: 0, received: 0 };
  setUpRound(bout, player);
  return bout;
}

/** The player's counts, handling and held keys carry on from round to round. */
function setUpRound(bout: Bout, player: Player): void {
  bout.round++;
  bout.roundTicks = 0;
  Object.assign(player, {
    well: emptyWell(),
    bag: createBag(bout.seed, bout.round * 2),
    garbageRandom: seededRandom(bout.seed, bout.round * 2 + 1),
    held: null,
    canHold: true,
    startLevel: 1,
    clearsInARow: 0,
    lastClearWasDifficult: false,
    incoming: [],
    toppedOut: false,
  } satisfies Partial<Player>);
  for (let row = 0; row < item(HANDICAPS, bout.handicap).rows; row++) raise(player, 1);
  bringIn(player, deal(player.bag));
}

export function applyToBout(
  bout: Bout,
  player: Player,
  command: BoutCommand,
  emit: Emit<BoutEvent>,
): boolean {
  if (command === 'survived') {
    if (bout.wins >= bout.round || (bout.restTicks > 0 && !player.toppedOut)) return false;
    bout.wins++;
    endRound(bout, emit);
    return true;
  }
  if (player.incoming.length >= MOST_WAITING_ATTACKS) return false;
  bout.received += command.garbage;
  if (bout.restTicks > 0) return true;
  player.incoming.push(command.garbage);
  emit({ type: 'attacked', rows: command.garbage });
  return true;
}

/** Call it after any change. */
export function noteTopOut(bout: Bout, { toppedOut }: Player, emit: Emit<BoutEvent>): void {
  if (!toppedOut || bout.restTicks > 0) return;
  bout.losses++;
  endRound(bout, emit);
}

function endRound(bout: Bout, emit: Emit<BoutEvent>): void {
  bout.restTicks = REST_TICKS.result + REST_TICKS.countdown;
  emit({ type: 'roundOver' });
}

export function tickRest(bout: Bout, player: Player, emit: Emit<BoutEvent>): void {
  player.directionTicks++;
  if (--bout.restTicks !== REST_TICKS.countdown) return;
  setUpRound(bout, player);
  emit({ type: 'roundStart' });
}

export function isOver({ wins, losses, roundsToWin }: Bout): boolean {
  return Math.max(wins, losses) >= roundsToWin;
}

interface Side {
  bout: Bout | null;
  player: Player;
}

/** Passes on the other well's attacks and its top-outs. Two wells that top out together both win the round. */
export function referee({ bout }: Side, [other]: readonly Side[]): BoutCommand | undefined {
  if (!bout || !other?.bout) return undefined;
  if (other.bout.losses > bout.wins) return 'survived';
  const { outgoing, lines } = other.player;
  const dealt = (outgoing * item(HANDICAPS, other.bout.handicap).dealt) / 100;
  const garbage = Math.floor(dealt + lines * item(HANDICAPS, bout.handicap).takenPerLine) - bout.received;
  return garbage > 0 ? { garbage } : undefined;
}
