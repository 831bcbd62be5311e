import { integer, listOf, listUpTo, seededRandom } from '@arcade/sim';
import * as v from 'valibot';
import type { Level } from './content/compose';
import { generateRoom, STATIONS, THINGS, type Station } from './content/room';
import { benchSchema } from './bench';
import { COLOURS, tangled } from './cables';
import { SWITCH_NAMES } from './circuit';
import { placeSchema, tierSchema } from './commands';
import { MOST_CLUES, roomSchema } from './room-schema';
import { startTimer } from './timer';
import { CODE_LENGTH, TIME_LIMIT } from './tuning';

export { tierSchema };
export const levelSchema = v.picklist([1, 2, 3]);

/** Nobody is told the same thing twice, so a whole room has about a hundred hints to give. */
const MOST_HINTS = 200;

const hintSchema = v.object({
  station: v.picklist(STATIONS),
  tier: tierSchema,
  subject: integer(0, 5),
  /** Where a clue is still to be found. */
  thing: v.optional(v.picklist(THINGS)),
});

export const protocolSchema = v.object({
  ...benchSchema.entries,
  switches: listOf(v.boolean(), SWITCH_NAMES.length),
  mode: v.literal('protocol'),
  level: levelSchema,
  room: roomSchema,
  at: placeSchema,
  seen: listUpTo(v.picklist(THINGS), THINGS.length),
  solved: listUpTo(v.picklist(STATIONS), STATIONS.length),
  /** What the last test lit. Flipping a switch puts them out. */
  lamps: listUpTo(v.boolean(), MOST_CLUES),
  /** The player's pencil on the log, for each position and vial: nothing, crossed out or ringed. */
  marks: listOf(integer(0, 2), CODE_LENGTH * CODE_LENGTH),
  hasShone: v.boolean(),
  hints: listUpTo(hintSchema, MOST_HINTS),
  mistakes: integer(),
});

export type Protocol = v.InferOutput<typeof protocolSchema>;
export type Place = v.InferOutput<typeof placeSchema>;
export type Tier = v.InferOutput<typeof tierSchema>;
export type Hint = v.InferOutput<typeof hintSchema>;

export function startProtocol(seed: number, level: Level, timed: boolean): Protocol {
  const random = seededRandom(seed);
  const room = generateRoom(seed, level);
  // Tangled against the fixed colours, as a start with none in place would be a clue of its own.
  let cables = tangled(random, COLOURS);
  while (cables.join() === room.cableOrder.join()) cables = tangled(random, COLOURS);
  return {
    timer: startTimer(timed),
    switches: Array<boolean>(SWITCH_NAMES.length).fill(false),
    typed: '',
    cables,
    wrong: false,
    escaped: false,
    mode: 'protocol',
    level,
    room,
    at: 'room',
    seen: [],
    solved: [],
    lamps: [],
    marks: Array<number>(CODE_LENGTH * CODE_LENGTH).fill(0),
    hasShone: false,
    hints: [],
    mistakes: 0,
  };
}

/** The room as a lost run left it, with the timer counting on from its limit. */
export function startOvertime(lost: Protocol): Protocol {
  return { ...lost, wrong: false, escaped: false, timer: { elapsed: TIME_LIMIT, limit: null } };
}

/** Power comes first, and the core last. */
export function isOpen({ solved }: Protocol, station: Station): boolean {
  const needs = { power: 0, keypad: 1, cables: 1, specimens: 1, core: 4 }[station];
  return solved.length >= needs && !solved.includes(station);
}

/** What the player has entered, in the terms of the station's solution. */
export function entry(state: Protocol, station: Station): number[] {
  if (station === 'power') return state.switches.map(Number);
  if (station === 'cables') return COLOURS.map((colour) => state.cables.indexOf(colour));
  const digits = state.typed.split('').map(Number);
  return station === 'keypad' ? digits.map((digit) => state.room.vials.indexOf(digit)) : digits;
}
