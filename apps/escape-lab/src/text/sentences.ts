import { item } from '@arcade/sim';
import type { Line } from '@arcade/escape-lab-rules/content/core';
import { deduction } from '@arcade/escape-lab-rules/content/deductions';
import type { Note } from '@arcade/escape-lab-rules/content/notes';
import type { Rule } from '@arcade/escape-lab-rules/content/procedure';
import type { Room, Station } from '@arcade/escape-lab-rules/content/room';
import { COLOURS } from '@arcade/escape-lab-rules/cables';
import { SWITCH_NAMES } from '@arcade/escape-lab-rules/circuit';
import type { Hint } from '@arcade/escape-lab-rules/protocol-state';
import type { Text } from './en';

const capital = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);
const colourName = (text: Text, index: number): string => text.colours[item(COLOURS, index)].toLowerCase();
const listed = (text: Text, names: string[]): string => new Intl.ListFormat(text.locale).format(names);

export function noteSentence(text: Text, { kind, a, b, slot }: Note): string {
  return capital(text.protocol.notes[kind](colourName(text, a), colourName(text, b), slot + 1));
}

export function ruleSentence({ protocol }: Text, { test, digit, ifSo, otherwise }: Rule): string {
  return protocol.rule(protocol.tests[test](digit), protocol.choices[ifSo], protocol.choices[otherwise]);
}

export function lineSentence(text: Text, { kind, colour, nth }: Line): string {
  return `${capital(text.protocol.lines[kind](colourName(text, colour), nth))}.`;
}

/** A station's answer, piece by piece, as it is entered. */
export function answerParts(text: Text, room: Room, station: Station): string[] {
  if (station === 'cables') return room.cableOrder.map((colour) => text.colours[colour]);
  if (station === 'power')
    return room.power.solution.map((value, subject) => fact(text, room, station, subject, value));
  return (station === 'keypad' ? room.code : room[station].solution).map(String);
}

function fact(text: Text, room: Room, station: Station, subject: number, value: number): string {
  const { facts } = text.protocol;
  if (station === 'power') return facts.power(SWITCH_NAMES.charAt(subject), value);
  if (station === 'cables') return facts.cables(colourName(text, subject), value + 1);
  if (station === 'specimens') return facts.specimens(String(value), subject + 1);
  return facts.keypad(String(station === 'keypad' ? room.vials[value] : value), subject + 1);
}

export function hintSentence(text: Text, room: Room, { station, tier, subject, thing }: Hint): string {
  const { protocol } = text;
  if (thing) return protocol.search(protocol.places[thing]);
  if (tier === 'answer') return protocol.answer(answerParts(text, room, station).join(', '));

  const settled = (each: number): string =>
    fact(text, room, station, each, room[station].solution[each] ?? 0);
  const named = (clues: number[]): string =>
    clues.length === 0
      ? protocol.elimination
      : `${item(protocol.clueNames[station], Number(clues.length > 1))} ${listed(
          text,
          clues.map((clue) => String(clue + 1)),
        )}`;
  const { known, clashes, clues } = deduction(room, station, subject);
  if (tier === 'where') return protocol.lookAt(named(clues));
  return [
    ...(known.length > 0 ? [protocol.known(listed(text, known.map(settled)))] : []),
    ...clashes.map((clash) =>
      protocol.clash(fact(text, room, station, clash.subject, clash.value), named(clash.clues)),
    ),
    protocol.follows(named(clues), settled(subject)),
  ].join(' ');
}
