import { item } from '@arcade/sim';
import { COLOURS } from '@arcade/escape-lab-rules/cables';
import type { Line } from '@arcade/escape-lab-rules/content/core';
import type { Frame } from '@arcade/escape-lab-rules/content/frame';
import type { Note } from '@arcade/escape-lab-rules/content/notes';
import { isOpenOn } from '@arcade/escape-lab-rules/content/pipes';
import type { Rule } from '@arcade/escape-lab-rules/content/procedure';
import type { Weighing } from '@arcade/escape-lab-rules/content/scales';
import type { Sum } from '@arcade/escape-lab-rules/content/seals';
import type { Bearing, Spot } from '@arcade/escape-lab-rules/content/wheel';
import type { Text } from './en';

export const capital = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);
export const colourName = (text: Text, index: number): string =>
  text.colours[item(COLOURS, index)].toLowerCase();
export const listed = (text: Text, names: string[]): string => new Intl.ListFormat(text.locale).format(names);
/** The name of a switch, a beam or a knob. */
export const letter = (index: number): string => String.fromCharCode(65 + index);

export function noteSentence(text: Text, { kind, a, b, slot }: Note): string {
  return capital(text.protocol.notes[kind](colourName(text, a), colourName(text, b), slot + 1));
}

export function ruleSentence({ protocol }: Text, { test, digit, ifSo, otherwise }: Rule): string {
  return protocol.rule(protocol.tests[test](digit), protocol.choices[ifSo], protocol.choices[otherwise]);
}

export function lineSentence(text: Text, { kind, colour, nth }: Line): string {
  return `${capital(text.protocol.lines[kind](colourName(text, colour), nth))}.`;
}

export function weighingSentence(text: Text, glyphs: number[], { left, right, isLevel }: Weighing): string {
  const pan = (weights: number[]): string =>
    listed(
      text,
      weights.map((weight) => text.chapter.the(item(glyphs, weight))),
    );
  return capital(text.chapter.weighing(pan(left), pan(right), isLevel, left.length > 1));
}

export function bearingSentence(
  { chapter }: Text,
  rings: number[][],
  { kind, spot, from = spot }: Bearing,
): string {
  const named = ([ring, place]: Spot): string =>
    chapter.onRing(chapter.the(item(item(rings, ring), place)), ring + 1);
  return capital(chapter.bearings[kind](named(spot), named(from)));
}

export function sumWords({ chapter }: Text, { plus, minus }: Sum): string {
  const name = (glyph: number): string => item(chapter.glyphs, glyph);
  return [plus.map(name).join(` ${chapter.plus} `), ...minus.map(name)].join(` ${chapter.minus} `);
}

export function cellName({ chapter }: Text, { width }: Frame, cell: number): string {
  return chapter.cell(Math.floor(cell / width) + 1, (cell % width) + 1);
}

export function tileWords(text: Text, tile: number): string {
  return text.chapter.opens(
    listed(
      text,
      text.chapter.sides.filter((_, side) => isOpenOn(tile, side)),
    ),
  );
}

/** Peaks and height count from 1, as the eye does. The floor is a line of the screen, and those count from 0. */
export function traceWords({ chapter }: Text, trace: number[]): string {
  const values = trace.map((value, trait) =>
    trait === 0 ? chapter.shapes[value] : value + Number(trait < 3),
  );
  return values.map((value, trait) => `${item(chapter.traits, trait)} ${value ?? ''}`).join(', ');
}
