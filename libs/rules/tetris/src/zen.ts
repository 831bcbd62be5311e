import { item } from '@arcade/sim';
import type { Player } from './player';
import type { State } from './state';
import { UNDO_DEPTH } from './tuning';

const copy = (player: Player): Player => JSON.parse(JSON.stringify(player)) as Player;

/** Call it after any change: it notes the player each time a new piece has come in. */
export function remember({ history, player }: State): void {
  if (history.at(-1)?.placed === player.placed) return;
  history.push(copy(player));
  if (history.length > UNDO_DEPTH + 1) history.shift();
}

export function undo(state: State): boolean {
  const { history, player } = state;
  if (history.length < 2) return false;
  history.pop();
  // The keys held, and how they repeat, belong to the present.
  const { handling, directions, softDropping } = player;
  Object.assign(player, copy(item(history, history.length - 1)), { handling, directions, softDropping });
  return true;
}
