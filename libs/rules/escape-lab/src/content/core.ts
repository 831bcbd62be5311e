import { item, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';

/** The three answers, with slots and tanks counted from 1 as the player sees them. */
export interface Answers {
  code: number[];
  slots: number[];
  flushed: number[];
}

type Reading = (answers: Answers, colour: number, nth: number) => number | undefined;

export const READINGS = {
  digit: ({ code }, _colour, nth) => code[nth],
  slot: ({ slots }, colour) => slots[colour],
  tank: ({ flushed }, _colour, nth) => flushed[nth],
  digitAtSlot: ({ code, slots }, colour) => code[item(slots, colour) - 1],
  digitAtTank: ({ code, flushed }, _colour, nth) => code[item(flushed, nth) - 1],
  sum: ({ slots, flushed }, colour, nth) => item(slots, colour) + item(flushed, nth),
  digitAtSum: ({ code, slots, flushed }, colour, nth) => code[item(slots, colour) + item(flushed, nth) - 1],
} satisfies Record<string, Reading>;

export type LineKind = keyof typeof READINGS;

/** How to find one digit of the core's override. */
export interface Line {
  kind: LineKind;
  colour: number;
  nth: number;
  digit: number;
}

/** Each level chains one more answer into a digit. */
const KINDS: Record<Level, LineKind[]> = {
  1: ['digit', 'slot', 'tank'],
  2: ['digitAtSlot', 'digitAtTank', 'slot', 'tank'],
  3: ['digitAtSlot', 'digitAtTank', 'sum', 'digitAtSum'],
};

export function composeCore(
  random: Random,
  level: Level,
  answers: Answers,
): { lines: Line[]; solution: number[] } {
  const uses = range(answers.slots.length).flatMap((colour) =>
    range(answers.flushed.length).map((nth) => ({ colour, nth })),
  );
  const lines: Line[] = [];
  for (const kind of shuffled(random, KINDS[level])) {
    const possible = shuffled(random, uses).flatMap(({ colour, nth }) => {
      const digit = READINGS[kind](answers, colour, nth);
      return digit !== undefined && digit <= 9 ? [{ kind, colour, nth, digit }] : [];
    });
    // A digit that comes up twice looks like a slip to the player.
    lines.push(
      possible.find(({ digit }) => lines.every((line) => line.digit !== digit)) ?? item(possible, 0),
    );
  }
  return { lines, solution: lines.map(({ digit }) => digit) };
}
