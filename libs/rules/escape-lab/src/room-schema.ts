import { integer, listOf, listUpTo, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import { READINGS } from './content/core';
import { NOTE_KINDS } from './content/notes';
import { CHOICES, TANK_COUNT, TESTS } from './content/procedure';
import { THINGS, type Room } from './content/room';
import { COLOURS } from './cables';
import { GATES, SWITCH_NAMES, type Circuit } from './circuit';
import { CODE_LENGTH, MOST_CLUES } from './tuning';

export const keyOf = <K extends string>(table: Record<K, unknown>): Schema<K> =>
  v.picklist(Object.keys(table) as K[]);
export const few = <T>(member: Schema<T>): Schema<T[]> => listUpTo(member, MOST_CLUES);
const ordering = (length: number): Schema<number[]> => listOf(integer(0, length - 1), length);

export const digit = integer(0, 9);
const cable = integer(0, COLOURS.length - 1);
const thing = v.picklist(THINGS);

const feed = v.object({ input: integer(0, SWITCH_NAMES.length - 1), not: v.boolean() });
const gate = (upper: Schema<Circuit>): Schema<Circuit> =>
  v.object({ gate: v.picklist(GATES), feeds: v.tuple([upper, feed]) });
const rule = v.object({ test: keyOf(TESTS), digit, ifSo: keyOf(CHOICES), otherwise: keyOf(CHOICES) });

export const roomEntries = {
  power: v.object({
    solution: listOf(integer(0, 1), SWITCH_NAMES.length),
    clues: few(gate(v.union([feed, gate(feed)]))),
  }),
  keypad: v.object({
    solution: ordering(CODE_LENGTH),
    clues: few(v.object({ vials: ordering(CODE_LENGTH), hits: digit })),
  }),
  cables: v.object({
    solution: ordering(COLOURS.length),
    clues: few(v.object({ kind: keyOf(NOTE_KINDS), a: cable, b: cable, slot: cable })),
  }),
  specimens: v.object({
    badge: few(digit),
    tanks: listOf(v.object({ number: digit, heat: integer(), mass: integer() }), TANK_COUNT),
    rules: few(rule),
    correction: v.object({ index: digit, rule }),
    solution: few(digit),
  }),
  vials: listOf(digit, CODE_LENGTH),
};

export const roomSchema: Schema<Room> = v.pipe(
  v.object({
    ...roomEntries,
    core: v.object({
      lines: few(v.object({ kind: keyOf(READINGS), colour: cable, nth: digit, digit })),
      solution: few(digit),
    }),
    code: listOf(digit, CODE_LENGTH),
    cableOrder: listOf(v.picklist(COLOURS), COLOURS.length),
    hidden: v.object({ badge: thing, lamp: thing, notes: few(thing) }),
  }),
  v.check(({ cables, hidden }) => hidden.notes.length === cables.clues.length),
);
