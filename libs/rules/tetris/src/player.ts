import { integer, listUpTo, randomSchema, seededRandom } from '@arcade/sim';
import * as v from 'valibot';
import { bagSchema, createBag, deal } from './bag';
import { BASE_HANDLING, handlingSchema } from './handling';
import { bottomRow, kindSchema, pieceSchema, spawned, type Kind, type Piece } from './piece';
import { SPINS } from './rotation';
import { LINES_PER_LEVEL } from './tuning';
import { emptyWell, fits, wellSchema } from './well';

/**
 * `+` presses and `-` releases. `++` is a direction that was held before play began, and so repeats at once.
 * A drag's columns after its first are no further presses.
 */
export const INPUTS = [
  '+left',
  '-left',
  '+right',
  '-right',
  '++left',
  '++right',
  '+soft',
  '-soft',
  'dragLeft',
  'dragRight',
  'cw',
  'ccw',
  'half',
  'drop',
  'hold',
] as const;
export type Input = (typeof INPUTS)[number];

/** What is known of the falling piece, and forgotten when the next one comes. */
const fallSchema = v.object({
  /** Towards the next row, in sixtieths of a microsecond. */
  progress: integer(),
  groundedTicks: integer(),
  resets: integer(),
  lowestRow: integer(),
  spin: v.picklist(SPINS),
  /** Presses that moved or turned it. */
  steers: integer(),
  wasSoftDropped: v.boolean(),
  /** Ticks for which a direction, or a soft drop, that was held over from the last piece does nothing. */
  shiftWait: v.optional(integer(), 0),
  softWait: v.optional(integer(), 0),
});

/** One well and all that goes with it. */
export const playerSchema = v.object({
  well: wellSchema,
  bag: bagSchema,
  piece: pieceSchema,
  fall: fallSchema,
  held: v.nullable(kindSchema),
  canHold: v.boolean(),
  handling: handlingSchema,
  /** The directions held, -1 or 1. The last pressed is the one that counts. */
  directions: listUpTo(v.picklist([-1, 1]), 2),
  directionTicks: integer(),
  softDropping: v.boolean(),
  startLevel: integer(1),
  score: integer(),
  lines: integer(),
  placed: integer(),
  clearsInARow: integer(),
  lastClearWasDifficult: v.boolean(),
  levelsUp: v.boolean(),
  keys: integer(),
  faults: integer(),
  garbageRandom: randomSchema,
  /** Attacks that are waiting to rise, in rows, oldest first. */
  incoming: listUpTo(integer(1), 1000),
  outgoing: integer(),
  /** Rows of attack in all, those that only cancelled garbage included. Absent where it is not counted. */
  attack: v.optional(integer()),
  canTopOut: v.boolean(),
  toppedOut: v.boolean(),
});

export type Player = v.InferOutput<typeof playerSchema>;

export function createPlayer(seed: number, startLevel: number, levelsUp: boolean): Player {
  const bag = createBag(seed);
  const piece = spawned(deal(bag));
  const player: Player = {
    well: emptyWell(),
    bag,
    piece,
    fall: freshFall(piece),
    held: null,
    canHold: true,
    handling: { ...BASE_HANDLING },
    directions: [],
    directionTicks: 0,
    softDropping: false,
    startLevel,
    score: 0,
    lines: 0,
    placed: 0,
    clearsInARow: 0,
    lastClearWasDifficult: false,
    levelsUp,
    keys: 0,
    faults: 0,
    garbageRandom: seededRandom(seed, 1),
    incoming: [],
    outgoing: 0,
    canTopOut: true,
    toppedOut: false,
  };
  bringIn(player, piece.kind);
  return player;
}

export function levelOf({ startLevel, lines, levelsUp }: Player): number {
  return startLevel + (levelsUp ? Math.floor(lines / LINES_PER_LEVEL) : 0);
}

/** Spawns a piece and moves it one row down if it can. False if there is no room for it. */
export function bringIn(player: Player, kind: Kind): boolean {
  const piece = spawned(kind);
  const hasRoom = fits(player.well, piece);
  if (hasRoom && fits(player.well, piece, 0, -1)) piece.y--;
  player.piece = piece;
  player.fall = freshFall(piece);
  return hasRoom;
}

function freshFall(piece: Piece): Player['fall'] {
  return {
    progress: 0,
    groundedTicks: 0,
    resets: 0,
    lowestRow: bottomRow(piece),
    spin: 'none',
    steers: 0,
    wasSoftDropped: false,
    shiftWait: 0,
    softWait: 0,
  };
}
