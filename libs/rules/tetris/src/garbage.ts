import { item, randomBelow } from '@arcade/sim';
import type { Player } from './player';
import type { Feat } from './scoring';
import { ATTACK, COLUMNS, MAX_GARBAGE_AT_ONCE } from './tuning';
import { EMPTY_ROW, GARBAGE } from './well';

export function attackFor({ lines, spin, backToBack, combo, perfect }: Feat): number {
  if (lines === 0) return 0;
  const comboRows = item(ATTACK.combo, Math.min(combo, ATTACK.combo.length - 1));
  return (
    item(ATTACK[spin], lines) +
    comboRows +
    (backToBack ? ATTACK.backToBack : 0) +
    (perfect ? ATTACK.perfect : 0)
  );
}

/** An attack first cancels the garbage that is waiting, oldest first. What is left of it is sent. */
export function attack(player: Player, rows: number): void {
  const { incoming } = player;
  let left = rows;
  if (player.attack !== undefined) player.attack += rows;
  while (left > 0 && incoming.length > 0) left -= take(incoming, left);
  player.outgoing += left;
}

/** Raises the stack by the garbage that is waiting. The rows of one attack share their hole. Gives the rows raised. */
export function receiveGarbage(player: Player): number {
  let raised = 0;
  while (raised < MAX_GARBAGE_AT_ONCE && player.incoming.length > 0) {
    const rows = take(player.incoming, MAX_GARBAGE_AT_ONCE - raised);
    raise(player, rows);
    raised += rows;
  }
  return raised;
}

/** The hole is never under the last one. */
export function raise({ well, garbageRandom }: Player, rows: number): void {
  const hole =
    (Math.max(0, item(well, 0).indexOf('.')) + 1 + randomBelow(garbageRandom, COLUMNS - 1)) % COLUMNS;
  well.unshift(
    ...Array<string>(rows).fill(EMPTY_ROW.replace(/./g, (_, x: number) => (x === hole ? '.' : GARBAGE))),
  );
  well.length -= rows;
}

function take(incoming: number[], most: number): number {
  const taken = Math.min(most, item(incoming, 0));
  incoming[0] = item(incoming, 0) - taken;
  if (incoming[0] === 0) incoming.shift();
  return taken;
}
