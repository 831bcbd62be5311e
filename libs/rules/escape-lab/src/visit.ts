import { integer, item, listOf, listUpTo, tableUpTo, textLike, type Emit, type Random } from '@arcade/sim';
import * as v from 'valibot';
import { benchSchema, judge, useCables, useKeypad, useSwitches } from './bench';
import { COLOURS, tangled } from './cables';
import { isLive, SWITCH_NAMES } from './circuit';
import { placeSchema, tierSchema, toolSchema, type Command, type Place } from './commands';
import type { Level } from './content/compose';
import {
  cableOrderOf,
  fitted,
  isDialled,
  KINDS,
  type Devices,
  type Dialled,
  type Kind,
} from './content/devices';
import { turnsOf } from './content/pipes';
import { TANK_COUNT } from './content/procedure';
import { STOPS } from './content/wave';
import { NOTCHES } from './content/wheel';
import type { LabEvent } from './events';
import { spend, startTimer } from './timer';
import { CODE_LENGTH, MISTAKE_SECONDS, MOST_CLUES, MOST_ITEMS, TICKS_PER_SECOND, TIME_LIMIT } from './tuning';

export const levelSchema = v.picklist([1, 2, 3]);
export const kindSchema = v.picklist(KINDS);

/** Nobody is told the same thing twice, so a whole room has fewer hints than this to give. */
export const MOST_HINTS = 200;

const hintSchema = v.object({
  station: kindSchema,
  tier: tierSchema,
  subject: integer(0, MOST_ITEMS - 1),
  /** Where a clue is still to be found, and what to use there. */
  thing: v.optional(placeSchema),
  tool: v.optional(toolSchema),
});

const byStation = <T>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, Partial<Record<Place, T>>> =>
  v.optional(tableUpTo(schema, KINDS.length), () => ({}));
const perItem = listUpTo(integer(0, MOST_ITEMS - 1), MOST_ITEMS);

/** What the player has done in a generated room, of any sort. */
export const visitSchema = v.object({
  ...benchSchema.entries,
  switches: listOf(v.boolean(), SWITCH_NAMES.length),
  level: levelSchema,
  at: placeSchema,
  solved: listUpTo(kindSchema, KINDS.length),
  /** What the last test lit. Flipping a switch puts them out. */
  lamps: listUpTo(v.boolean(), MOST_CLUES),
  /** The player's pencil on the log, for each position and vial: nothing, crossed out or ringed. */
  marks: listOf(integer(0, 2), CODE_LENGTH * CODE_LENGTH),
  hints: listUpTo(hintSchema, MOST_HINTS),
  mistakes: integer(),
  dials: byStation(perItem),
  /** The dials and cables that the player has moved. The others are right only by chance. */
  moved: byStation(perItem),
  /** The digits left at the stations that the player has walked away from. */
  drafts: byStation(textLike(/^\d{0,5}$/)),
});

export type Hint = v.InferOutput<typeof hintSchema>;
export type Visit = v.InferOutput<typeof visitSchema> & { room: Devices };

export function startVisit(random: Random, room: Devices, level: Level, timed: boolean): Omit<Visit, 'room'> {
  // Tangled against the fixed colours, as a start with none in place would be a clue of its own.
  let cables = tangled(random, COLOURS);
  while (room.cables && cables.join() === cableOrderOf(room).join()) cables = tangled(random, COLOURS);
  return {
    timer: startTimer(timed),
    switches: Array<boolean>(SWITCH_NAMES.length).fill(false),
    typed: '',
    cables,
    wrong: false,
    escaped: false,
    level,
    at: 'room',
    solved: [],
    lamps: [],
    marks: Array<number>(CODE_LENGTH * CODE_LENGTH).fill(0),
    hints: [],
    mistakes: 0,
    dials: {},
    moved: {},
    drafts: {},
  };
}

/** The room as a lost run left it, with the timer counting on from its limit. */
export function inOvertime<T extends Visit>(lost: T): T {
  return { ...lost, wrong: false, escaped: false, timer: { elapsed: TIME_LIMIT, limit: null } };
}

/** How many positions each of a station's dials has. */
export function stopsOf(room: Devices, station: Dialled): number[] {
  if (station === 'pipes') return fitted(room, station).tiles.map(turnsOf);
  const { solution } = fitted(room, station);
  return solution.map(() => ({ mirrors: 2, scales: solution.length, wheel: NOTCHES, wave: STOPS })[station]);
}

/** What the player has entered, in the terms of the station's solution. */
export function entry(state: Visit, station: Kind): number[] {
  if (isDialled(station)) return state.dials[station] ?? [];
  if (station === 'power') return state.switches.map(Number);
  if (station === 'cables') return COLOURS.map((colour) => state.cables.indexOf(colour));
  const digits = (state.at === station ? state.typed : (state.drafts[station] ?? '')).split('').map(Number);
  return station === 'keypad' ? digits.map((digit) => fitted(state.room, 'vials').indexOf(digit)) : digits;
}

/** Whether the player has put this item right by their own hand. */
export function hasPlaced(state: Visit, station: Kind, subject: number): boolean {
  if (entry(state, station)[subject] !== fitted(state.room, station).solution[subject]) return false;
  if (station === 'power') return item(state.switches, subject);
  return (station !== 'cables' && !isDialled(station)) || state.moved[station]?.includes(subject) === true;
}

/** An unfinished entry cannot be submitted, and neither can one that has just failed. */
export function canSubmit(state: Visit, station: Kind): boolean {
  return !state.wrong && entry(state, station).length === fitted(state.room, station).solution.length;
}

export function walk(state: Visit, place: Place, keepsDigits = false): void {
  const { [place]: typed = '', ...drafts } = state.drafts;
  if (keepsDigits && state.typed) Object.assign(drafts, { [state.at]: state.typed });
  Object.assign(state, { at: place, typed, drafts, wrong: false });
}

export function pencil(state: Visit, cell: number, emit: Emit<LabEvent>): true {
  state.marks[cell] = (item(state.marks, cell) + 1) % 3;
  emit({ type: 'mark' });
  return true;
}

function noteMoved(state: Visit, station: Kind, subject: number): void {
  const moved = (state.moved[station] ??= []);
  if (!moved.includes(subject)) moved.push(subject);
}

function turn(state: Visit, station: Dialled, command: Command, emit: Emit<LabEvent>): boolean {
  if (typeof command === 'string' || !('dial' in command)) return false;
  const { dial, value } = command;
  const dials = entry(state, station);
  const stops = stopsOf(state.room, station)[dial] ?? 0;
  if (value >= stops || value === dials[dial]) return false;
  const ahead = (value - item(dials, dial) + stops) % stops;
  dials[dial] = value;
  noteMoved(state, station, dial);
  state.wrong = false;
  emit({ type: 'turn', station, dial, value, steps: ahead * 2 > stops ? ahead - stops : ahead });
  return true;
}

/** A tank is picked once, and can be put back whichever was picked last. */
function useTanks(state: Visit, command: Command, emit: Emit<LabEvent>): boolean {
  if (typeof command === 'object' && 'unpick' in command && state.typed.includes(String(command.unpick))) {
    state.typed = state.typed.replace(String(command.unpick), '');
    emit({ type: 'erase' });
    return true;
  }
  if (typeof command === 'object' && 'digit' in command) {
    const { digit } = command;
    if (digit < 1 || digit > TANK_COUNT || state.typed.includes(String(digit))) return false;
  }
  return useKeypad(state, command, fitted(state.room, 'specimens').solution.length, emit);
}

export function operate(state: Visit, station: Kind, command: Command, emit: Emit<LabEvent>): boolean {
  if (isDialled(station)) return turn(state, station, command, emit);
  if (station === 'specimens') return useTanks(state, command, emit);
  if (station === 'cables') {
    if (typeof command === 'string' || !('to' in command) || !useCables(state, command, emit)) return false;
    noteMoved(state, station, COLOURS.indexOf(item(state.cables, command.to)));
    return true;
  }
  if (station === 'power') {
    const hasFlipped = useSwitches(state, command, emit);
    if (hasFlipped) state.lamps = [];
    return hasFlipped;
  }
  return useKeypad(state, command, fitted(state.room, station).solution.length, emit);
}

export function fail(state: Visit, emit: Emit<LabEvent>): void {
  judge(state, false, emit);
  state.mistakes++;
  spend(state.timer, MISTAKE_SECONDS * TICKS_PER_SECOND, emit);
}

/** The core ends the run, unless there is a partner to wait for at it. */
export function submit(state: Visit, station: Kind, emit: Emit<LabEvent>, hasPartner = false): boolean {
  if (!canSubmit(state, station)) return false;
  const { room } = state;
  if (station === 'power')
    state.lamps = fitted(room, station).clues.map((circuit) => isLive(circuit, state.switches));
  if (entry(state, station).join() !== fitted(room, station).solution.join()) {
    fail(state, emit);
    return true;
  }
  state.solved.push(station);
  state.at = station === 'core' && hasPartner ? station : 'room';
  state.escaped = station === 'core' && !hasPartner;
  judge(state, true, emit);
  return true;
}
