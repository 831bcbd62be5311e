import { item } from '@arcade/sim';
import type { Place } from '@arcade/escape-lab-rules/commands';
import { deduction, type Deduction } from '@arcade/escape-lab-rules/content/deductions';
import {
  cableOrderOf,
  codeOf,
  fitted,
  isKind,
  type Devices,
  type Kind,
} from '@arcade/escape-lab-rules/content/devices';
import { turned } from '@arcade/escape-lab-rules/content/pipes';
import { TESTS } from '@arcade/escape-lab-rules/content/procedure';
import { isProp } from '@arcade/escape-lab-rules/content/sites';
import { NOTCHES } from '@arcade/escape-lab-rules/content/wheel';
import type { Hint } from '@arcade/escape-lab-rules/visit';
import type { Text } from './en';
import { cellName, colourName, letter, listed, tileWords } from './sentences';

export function placeName({ protocol, chapter }: Text, place: Place): string {
  if (isKind(place)) return chapter.stations[place][0];
  return isProp(place) ? chapter.props[place][0] : protocol.places[place];
}

/** A station's answer, piece by piece, as it is entered. */
export function answerParts(text: Text, room: Devices, station: Kind): string[] {
  const { solution } = fitted(room, station);
  if (station === 'cables') return cableOrderOf(room).map((colour) => text.colours[colour]);
  if (station === 'keypad') return codeOf(room).map(String);
  if (station === 'specimens' || station === 'core') return solution.map(String);
  return solution.map((value, subject) => fact(text, room, station, subject, value));
}

/** What one item of a station is called. */
function nameOf(text: Text, room: Devices, station: Kind, subject: number): string {
  switch (station) {
    case 'power':
    case 'wave':
      return letter(subject);
    case 'cables':
      return colourName(text, subject);
    case 'pipes':
      return cellName(text, fitted(room, station), subject);
    case 'mirrors':
      return cellName(text, fitted(room, station), item(fitted(room, station).cells, subject));
    case 'scales':
      return text.chapter.the(item(fitted(room, station).glyphs, subject));
    default:
      return String(subject + 1);
  }
}

function fact(text: Text, room: Devices, station: Kind, subject: number, value: number): string {
  const { facts } = text.protocol;
  const name = nameOf(text, room, station, subject);
  switch (station) {
    case 'power':
      return facts.power(name, value);
    case 'cables':
    case 'scales':
    case 'wave':
      return facts[station](name, value + 1);
    case 'specimens':
      return facts.specimens(String(value), subject + 1);
    case 'pipes':
      return facts.pipes(name, tileWords(text, turned(item(fitted(room, station).tiles, subject), value)));
    case 'mirrors':
      return facts.mirrors(name, item(text.chapter.leans, value));
    case 'wheel': {
      const top = item(item(fitted(room, station).rings, subject), (NOTCHES - value) % NOTCHES);
      return facts.wheel(text.chapter.onRing(text.chapter.the(top), subject + 1));
    }
    default:
      return facts.keypad(String(station === 'keypad' ? fitted(room, 'vials')[value] : value), subject + 1);
  }
}

function clueNames(text: Text, station: Kind, clues: number[]): string {
  const { protocol } = text;
  if (clues.length === 0) return protocol.elimination;
  if (station === 'pipes') return protocol.surroundings;
  if (station === 'wave')
    return listed(
      text,
      clues.map((trait) => protocol.trait(trait)),
    );
  const names = clues.map((clue) => (station === 'mirrors' ? letter(clue) : String(clue + 1)));
  return `${item(protocol.clueNames[station], Number(clues.length > 1))} ${listed(text, names)}`;
}

/** Names the item to work on, and its clues unless that would be to name nearly all of them. */
function whereSentence(
  text: Text,
  room: Devices,
  { station, subject }: Hint,
  { known, clues }: Deduction,
): string {
  const { protocol } = text;
  const goal = protocol.subjects[station](nameOf(text, room, station, subject));
  if (station === 'specimens') {
    const { badge, tanks, rules, correction, solution } = fitted(room, station);
    const { test, digit } = subject === correction.index ? correction.rule : item(rules, subject);
    const last = tanks.find(({ number }) => number === solution[subject - 1]);
    return protocol.condition(subject + 1, TESTS[test](badge, digit, last));
  }
  if (station === 'pipes' || clues.length === 0) return protocol.workOut(goal);
  if (clues.length <= 2) return protocol.lookAtFor(clueNames(text, station, clues), goal);
  if (station !== 'keypad') return protocol.workOut(goal);

  // A position is settled either by its own column of the log, or by one digit having nowhere else to go.
  const { solution, clues: attempts } = fitted(room, station);
  const isRuledOut = (position: number): boolean =>
    attempts.some(({ vials, hits }) => hits === 0 && vials[position] === solution[subject]);
  const isOnlyPlace = solution.every(
    (_, other) => other === subject || known.includes(other) || isRuledOut(other),
  );
  return isOnlyPlace ? protocol.lookForPlace(item(codeOf(room), subject)) : protocol.workOut(goal);
}

export function hintSentence(text: Text, room: Devices, hint: Hint): string {
  const { protocol, chapter } = text;
  const { station, tier, subject, thing, tool } = hint;
  if (thing)
    return tool
      ? protocol.useOn(chapter.tools[tool], placeName(text, thing))
      : protocol.search(placeName(text, thing));
  if (tier === 'answer') {
    const hasCommas = station === 'pipes' || station === 'mirrors';
    return protocol.answer(answerParts(text, room, station).join(hasCommas ? ' · ' : ', '));
  }

  const settled = (each: number): string =>
    fact(text, room, station, each, item(fitted(room, station).solution, each));
  const step = deduction(room, station, subject);
  const start = step.known.length > 0 ? [protocol.known(listed(text, step.known.map(settled)))] : [];
  if (tier === 'where') return [...start, whereSentence(text, room, hint, step)].join(' ');
  return [
    ...start,
    ...step.clashes.map((clash) =>
      protocol.clash(
        fact(text, room, station, clash.subject, clash.value),
        clueNames(text, station, clash.clues),
      ),
    ),
    protocol.follows(clueNames(text, station, step.clues), settled(subject)),
  ].join(' ');
}
