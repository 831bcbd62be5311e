// Counts a room's answers by trying them all. It reads the clues as data, and shares no reasoning with the generator.
import { item } from '@arcade/sim';
import type { Circuit } from '../circuit';
import type { LineKind } from '../content/core';
import type { Attempt } from '../content/log';
import type { Note } from '../content/notes';
import type { Choice, Procedure, Rule, Tank } from '../content/procedure';
import type { Room, Station } from '../content/room';

export function arrangements(values: number[], length = values.length): number[][] {
  if (length === 0) return [[]];
  return values.flatMap((first) =>
    arrangements(
      values.filter((value) => value !== first),
      length - 1,
    ).map((rest) => [first, ...rest]),
  );
}

const SETTINGS = Array.from({ length: 64 }, (_, bits) => [0, 1, 2, 3, 4, 5].map((bit) => (bits >> bit) & 1));
const CODES = arrangements([0, 1, 2, 3, 4]);
const WIRINGS = arrangements([0, 1, 2, 3, 4, 5]);

function output(circuit: Circuit, bits: number[]): number {
  if ('input' in circuit) return item(bits, circuit.input) ^ Number(circuit.not ?? false);
  const [a, b] = [output(circuit.feeds[0], bits), output(circuit.feeds[1], bits)];
  return { and: a & b, or: a | b, xor: a ^ b }[circuit.gate];
}

function isTrue({ kind, a, b, slot }: Note, slots: number[]): boolean {
  const [first, second] = [item(slots, a) + 1, item(slots, b) + 1];
  const between = slots.filter((each) => (each + 1 - first) * (each + 1 - second) < 0).length;
  return {
    slot: first === slot + 1,
    end: [1, 6].includes(first),
    even: [2, 4, 6].includes(first),
    justAbove: first < second && between === 0,
    above: first < second,
    touching: between === 0,
    apart: between > 0,
    oneBetween: between === 1,
  }[kind];
}

function fits(choice: Choice, tank: Tank, full: Tank[]): boolean {
  const above = (reading: keyof Tank): number =>
    full.filter((other) => other[reading] > tank[reading]).length;
  const below = (reading: keyof Tank): number =>
    full.filter((other) => other[reading] < tank[reading]).length;
  return {
    warmest: above('heat') === 0,
    coldest: below('heat') === 0,
    heaviest: above('mass') === 0,
    lightest: below('mass') === 0,
    leftmost: below('number') === 0,
    rightmost: above('number') === 0,
    secondColdest: below('heat') === 1,
    secondHeaviest: above('mass') === 1,
  }[choice];
}

function passes({ test, digit }: Rule, badge: string, last: Tank | undefined): boolean {
  return {
    endsEven: Number(badge) % 2 === 0,
    contains: badge.includes(String(digit)),
    startsAbove: Number(badge[0]) > digit,
    descends: badge.slice(0, 1) > badge.slice(-1),
    sumIsOdd: badge.replace(/[02468]/g, '').length % 2 === 1,
    lastInBadge: badge.includes(String(last?.number)),
    lastOutweighs: Number(last?.mass) > Number(badge.slice(-2)),
  }[test];
}

export function flushOrders({ badge, tanks }: Procedure, rules: Rule[]): number[][] {
  return arrangements([1, 2, 3, 4, 5], rules.length).filter((order) =>
    rules.every((rule, step) => {
      const full = tanks.filter(({ number }) => !order.slice(0, step).includes(number));
      const last = tanks.find(({ number }) => number === order[step - 1]);
      const choice = passes(rule, badge.join(''), last) ? rule.ifSo : rule.otherwise;
      return fits(choice, item(tanks, item(order, step) - 1), full);
    }),
  );
}

function override({ core, code, cables, specimens }: Room): number[] {
  return core.lines.map(({ kind, colour, nth }) => {
    const slot = item(cables.solution, colour) + 1;
    const tank = item(specimens.solution, nth);
    const digit = (position: number): number => code[position - 1] ?? NaN;
    const values: Record<LineKind, number> = {
      digit: digit(nth + 1),
      slot,
      tank,
      digitAtSlot: digit(slot),
      digitAtTank: digit(tank),
      sum: slot + tank,
      digitAtSum: digit(slot + tank),
    };
    return values[kind];
  });
}

export const litBy = (lamps: Circuit[]): number[][] =>
  SETTINGS.filter((bits) => lamps.every((circuit) => output(circuit, bits) === 1));

export const codesFor = (log: Attempt[]): number[][] =>
  CODES.filter((code) =>
    log.every(({ vials, hits }) => vials.filter((vial, at) => vial === code[at]).length === hits),
  );

export const wiringsFor = (notes: Note[]): number[][] =>
  WIRINGS.filter((slots) => notes.every((note) => isTrue(note, slots)));

export const correctedOrders = (procedure: Procedure): number[][] =>
  flushOrders(procedure, procedure.rules.with(procedure.correction.index, procedure.correction.rule));

export function allAnswers(room: Room): Record<Station, number[][]> {
  return {
    power: litBy(room.power.clues),
    keypad: codesFor(room.keypad.clues),
    cables: wiringsFor(room.cables.clues),
    specimens: correctedOrders(room.specimens),
    core: [override(room)].filter((digits) => digits.every((digit) => digit <= 9)),
  };
}
