import type { Moment, Recording, Work } from '@arcade/sim';
import { rules, type TetrisRules } from '../rules';
import type { Placement } from '../search/placements';
import { positionOf, type Position } from '../search/position';
import type { TetrisEvent } from '../state';
import type { Well } from '../well';

const TICKS_BETWEEN_YIELDS = 300;

/** One piece of a run: what the player saw as it came in, and where they put it. */
export interface Turn {
  moment: Moment;
  well: Well;
  position: Position;
  played: Placement;
}

/** Plays a recording through. Pieces that were undone are left out. */
export function* listingTurns(recording: Recording<TetrisRules>, seat = 0): Work<Turn[]> {
  const state = rules.start(recording.seed, recording.setup);
  const { player } = state;
  const turns: Turn[] = [];
  let moves = 0;
  let opening: Omit<Turn, 'played'> | undefined;
  const onEvent = (event: TetrisEvent): void => {
    if (event.type === 'lock' && opening)
      turns.push({ ...opening, played: { piece: event.piece, spin: player.fall.spin } });
    if (event.type === 'undo') turns.pop();
    if (['lock', 'undo', 'roundStart'].includes(event.type)) opening = undefined;
  };
  const open = (): void => {
    opening ??= {
      moment: { ticks: state.ticks, seat, moves },
      well: [...player.well],
      position: positionOf(player),
    };
  };
  for (let tick = 0; tick <= recording.ticks; tick++) {
    open();
    for (let move = recording.moves[moves]; move?.[0] === tick; move = recording.moves[moves]) {
      rules.apply(state, move[1], onEvent);
      moves++;
      open();
    }
    if (tick < recording.ticks) rules.time?.tick(state, onEvent);
    if (tick % TICKS_BETWEEN_YIELDS === 0) yield tick / recording.ticks;
  }
  return turns;
}
