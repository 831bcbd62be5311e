import { item } from '@arcade/sim';
import type { Player } from './player';
import type { State } from './state';
import { UNDO_DEPTH } from './tuning';

/** Field by field, since a general copy is many times slower, and checking a link makes one for each piece. */
function copy(player: Player): Player {
  const { well, bag, piece, fall, handling, directions, garbageRandom, incoming } = player;
  return {
    ...player,
    well: [...well],
    bag: { random: [...bag.random], queue: [...bag.queue] },
    piece: { ...piece },
    fall: { ...fall },
    handling: { ...handling },
    directions: [...directions],
    garbageRandom: [...garbageRandom],
    incoming: [...incoming],
  };
}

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
