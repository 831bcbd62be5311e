import { hashOf, type Bot } from '@arcade/sim';
import { isHeldUp } from './modes';
import type { Rival } from './rivals';
import type { TetrisRules } from './rules';
import type { choose } from './search/choice';
import type { Placement } from './search/placements';
import { positionOf } from './search/position';
import { nextInput, releaseFor } from './steering';

/** `choose`, or the same by way of a worker. */
export type Think = (
  ...question: Parameters<typeof choose>
) => Placement | undefined | Promise<Placement | undefined>;

/** The piece that a rival is dealing with. */
interface Turn {
  placed: number;
  round: number | undefined;
  /** The tick at which it came in. */
  from: number;
  isThought?: boolean;
  target?: Placement;
}

/** A piece takes about this many presses and releases. They are spread over its time, as a person's are. */
const INPUTS_PER_PIECE = 14;

/** A rival's hands. They go on only once it has thought, so slow thinking costs it time and never holds up play. */
export function createRivalBot(rival: Rival, think: Think): Bot<TetrisRules> {
  const stride = Math.max(1, Math.floor(rival.ticksPerPiece / INPUTS_PER_PIECE));
  let turn: Turn | undefined;

  const begin = ({ player, bout, ticks }: TetrisRules['state']): Turn => {
    const begun: Turn = { placed: player.placed, round: bout?.round, from: ticks };
    const settle = (target: Placement | undefined): void =>
      void Object.assign(begun, { isThought: true, target });
    const luck = (hashOf(`${player.bag.random.join()}:${player.placed}`) % 1000) / 1000;
    const answer = think(positionOf(player), rival, luck);
    if (answer instanceof Promise) void answer.then(settle);
    else settle(answer);
    return begun;
  };

  return (state) => {
    const { player, bout, ticks } = state;
    const release = releaseFor(player);
    if (release || isHeldUp(state)) return release;
    if (turn?.placed !== player.placed || turn.round !== bout?.round) turn = begin(state);
    const spent = ticks - turn.from + 1;
    const isDue = spent >= rival.ticksPerPiece;
    if (!turn.isThought || (spent % stride !== 0 && !isDue)) return undefined;
    return (turn.target && nextInput(player, turn.target)) ?? (isDue ? 'drop' : undefined);
  };
}
