import { item, type Emit } from '@arcade/sim';
import type { PlayerEvent } from './events';
import { INSTANT_SOFT_DROP, repeatsDue, ticksIn } from './handling';
import { hold, lock } from './locking';
import { bottomRow } from './piece';
import { levelOf, type Input, type Player } from './player';
import { turned, type Turn } from './rotation';
import {
  LOCK_DELAY_TICKS,
  MAX_LOCK_RESETS,
  MAX_ROWS_PER_TICK,
  MICROSECONDS_PER_ROW,
  POINTS,
  ROWS,
  TICKS_PER_SECOND,
} from './tuning';
import { dropDistance, fits } from './well';

const PROGRESS_PER_TICK = 1_000_000;

export function applyInput(player: Player, input: Input, emit: Emit<PlayerEvent>): boolean {
  const isAccepted = act(player, input, emit);
  if (isAccepted && !input.startsWith('-') && !input.startsWith('drag')) player.keys++;
  return isAccepted;
}

function act(player: Player, input: Input, emit: Emit<PlayerEvent>): boolean {
  switch (input) {
    case '+left':
    case '+right':
      return press(player, input === '+left' ? -1 : 1, emit);
    case '++left':
    case '++right':
      press(player, input === '++left' ? -1 : 1, emit);
      player.directionTicks = ticksIn(player.handling.delay) - 1;
      return true;
    case 'dragLeft':
    case 'dragRight':
      return shift(player, input === 'dragLeft' ? -1 : 1, 1, emit);
    case '-left':
    case '-right':
      return release(player, input === '-left' ? -1 : 1);
    case '+soft':
      player.softDropping = player.fall.wasSoftDropped = true;
      player.fall.progress = player.fall.softWait = 0;
      player.score += descend(player, 1) * POINTS.softDrop;
      return true;
    case '-soft':
      if (!player.softDropping) return false;
      player.softDropping = false;
      return true;
    case 'drop': {
      const distance = descend(player, ROWS);
      player.score += distance * POINTS.hardDrop;
      lock(player, emit, distance);
      return true;
    }
    case 'hold':
      return hold(player, emit);
    default:
      return rotate(player, input, emit);
  }
}

export function tickPlayer(player: Player, emit: Emit<PlayerEvent>): void {
  const { fall } = player;
  repeatShift(player, emit);
  if (isGrounded(player)) {
    fall.progress = 0;
    if (++fall.groundedTicks >= LOCK_DELAY_TICKS) lock(player, emit);
  } else applyGravity(player);
  if (fall.shiftWait > 0) fall.shiftWait--;
  if (fall.softWait > 0) fall.softWait--;
}

/** While play is held up, keys still go down and up, and a direction charges. False for any other input. */
export function noteKey(player: Player, input: Input): boolean {
  if (input.startsWith('-')) return act(player, input, () => undefined);
  if (!input.startsWith('+')) return false;
  if (input === '+soft') player.softDropping = true;
  else holdDirection(player, input.endsWith('left') ? -1 : 1);
  return true;
}

function isGrounded({ well, piece }: Player): boolean {
  return !fits(well, piece, 0, -1);
}

function press(player: Player, direction: -1 | 1, emit: Emit<PlayerEvent>): boolean {
  holdDirection(player, direction);
  player.fall.steers++;
  shift(player, direction, 1, emit);
  return true;
}

function holdDirection(player: Player, direction: -1 | 1): void {
  release(player, direction);
  player.directions.push(direction);
  player.directionTicks = player.fall.shiftWait = 0;
}

function release(player: Player, direction: -1 | 1): boolean {
  const index = player.directions.indexOf(direction);
  if (index < 0) return false;
  player.directions.splice(index, 1);
  if (index === player.directions.length) player.directionTicks = 0;
  return true;
}

function repeatShift(player: Player, emit: Emit<PlayerEvent>): void {
  const direction = player.directions.at(-1);
  if (direction === undefined) return;
  const repeats = repeatsDue(player.handling, ++player.directionTicks);
  if (repeats > 0 && player.fall.shiftWait === 0) shift(player, direction, repeats, emit);
}

function shift(player: Player, direction: number, columns: number, emit: Emit<PlayerEvent>): boolean {
  const { well, piece } = player;
  if (!fits(well, piece, direction)) return false;
  resetLockDelay(player);
  for (let moved = 0; moved < columns && fits(well, piece, direction); moved++) piece.x += direction;
  player.fall.spin = 'none';
  emit({ type: 'shift' });
  return true;
}

function rotate(player: Player, turn: Turn, emit: Emit<PlayerEvent>): boolean {
  const result = turned(player.well, player.piece, turn);
  if (!result) return false;
  resetLockDelay(player);
  player.piece = result.piece;
  player.fall.spin = result.spin;
  player.fall.steers++;
  noteLowestRow(player);
  emit({ type: 'turn', spin: result.spin });
  return true;
}

function applyGravity(player: Player): void {
  const { fall, handling } = player;
  const softDropping = player.softDropping && fall.softWait === 0;
  const level = Math.min(levelOf(player), MICROSECONDS_PER_ROW.length);
  const perRow = item(MICROSECONDS_PER_ROW, level - 1) * TICKS_PER_SECOND;
  fall.progress += PROGRESS_PER_TICK * (softDropping ? handling.softDrop : 1);
  const isInstant = softDropping && handling.softDrop === INSTANT_SOFT_DROP;
  const rows = descend(
    player,
    isInstant ? ROWS : Math.min(Math.floor(fall.progress / perRow), MAX_ROWS_PER_TICK),
  );
  fall.progress %= perRow;
  fall.wasSoftDropped ||= softDropping;
  if (softDropping) player.score += rows * POINTS.softDrop;
}

/** Gives the rows really fallen. */
function descend(player: Player, rows: number): number {
  const distance = rows === 0 ? 0 : Math.min(rows, dropDistance(player.well, player.piece));
  if (distance === 0) return 0;
  player.piece.y -= distance;
  player.fall.spin = 'none';
  noteLowestRow(player);
  return distance;
}

/** Moves made before the piece first touches down are free. */
function resetLockDelay(player: Player): void {
  const { fall } = player;
  if (fall.resets >= MAX_LOCK_RESETS || (fall.groundedTicks === 0 && !isGrounded(player))) return;
  fall.resets++;
  fall.groundedTicks = 0;
}

function noteLowestRow({ fall, piece }: Player): void {
  if (bottomRow(piece) >= fall.lowestRow) return;
  fall.lowestRow = bottomRow(piece);
  fall.resets = 0;
  fall.groundedTicks = 0;
}
