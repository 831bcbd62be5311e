import type { Emit } from '@arcade/sim';
import { deal } from './bag';
import type { PlayerEvent } from './events';
import { shortestKeys } from './finesse';
import { attack, attackFor, receiveGarbage } from './garbage';
import { ticksIn } from './handling';
import { bottomRow, type Kind } from './piece';
import { bringIn, levelOf, type Player } from './player';
import { isDifficult, pointsFor, type Feat } from './scoring';
import { VISIBLE_ROWS } from './tuning';
import { clearFullRows, EMPTY_ROW, isUnderCover, place, stackHeight, type ClearedRow } from './well';

/** Fixes the piece where it is, scores it and brings in the next. */
export function lock(player: Player, emit: Emit<PlayerEvent>, hardDrop?: number): void {
  const { well, piece } = player;
  // A tuck or a spin takes more presses than a plain drop, and is no fault.
  const mayBeTucked =
    player.fall.wasSoftDropped && (player.fall.spin !== 'none' || isUnderCover(well, piece));
  place(well, piece);
  player.placed++;
  emit({ type: 'lock', piece, hardDrop });
  if (bottomRow(piece) >= VISIBLE_ROWS && topOut(player, emit)) return;
  const rows = clearFullRows(well);
  score(player, rows, emit);
  if (!mayBeTucked) judgeFinesse(player, emit);
  if (rows.length === 0 && receiveGarbage(player) > 0) emit({ type: 'garbage' });
  player.canHold = true;
  spawn(player, deal(player.bag), emit);
}

export function hold(player: Player, emit: Emit<PlayerEvent>): boolean {
  if (!player.canHold) return false;
  const next = player.held ?? deal(player.bag);
  player.held = player.piece.kind;
  player.canHold = false;
  emit({ type: 'hold' });
  spawn(player, next, emit);
  return true;
}

function score(player: Player, rows: ClearedRow[], emit: Emit<PlayerEvent>): void {
  const lines = rows.length;
  const { spin } = player.fall;
  const level = levelOf(player);
  const feat: Feat = {
    lines,
    spin,
    backToBack: player.lastClearWasDifficult && isDifficult({ lines, spin }),
    combo: lines > 0 ? player.clearsInARow : 0,
    perfect: lines > 0 && stackHeight(player.well) === 0,
  };
  const points = pointsFor(feat, level);
  attack(player, attackFor(feat));
  player.score += points;
  player.lines += lines;
  player.clearsInARow = lines > 0 ? player.clearsInARow + 1 : 0;
  if (lines > 0) player.lastClearWasDifficult = isDifficult(feat);
  if (points > 0) emit({ type: 'feat', feat, rows, points });
  if (levelOf(player) > level) emit({ type: 'levelUp', level: levelOf(player) });
}

function judgeFinesse(player: Player, emit: Emit<PlayerEvent>): void {
  const keys = shortestKeys(player.piece);
  if (player.fall.steers <= keys.length) return;
  player.faults++;
  emit({ type: 'fault', keys });
}

function spawn(player: Player, kind: Kind, emit: Emit<PlayerEvent>): void {
  if (!bringIn(player, kind)) topOut(player, emit);
  player.fall.shiftWait = ticksIn(player.handling.shiftPause);
  player.fall.softWait = ticksIn(player.handling.softPause);
}

/** True if the run is over. A player who cannot top out gets an empty well instead. */
function topOut(player: Player, emit: Emit<PlayerEvent>): boolean {
  if (player.canTopOut) player.toppedOut = true;
  else player.well.fill(EMPTY_ROW);
  emit({ type: player.toppedOut ? 'topOut' : 'wipe' });
  return player.toppedOut;
}
