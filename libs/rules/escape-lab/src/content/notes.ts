import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { COLOURS } from '../cables';
import { compose, range, type Level, type Written } from './compose';
import { candidates, type Clue } from './solver';

/** Slots count from 0, at the top. The first three kinds speak of one cable. */
export const NOTE_KINDS = {
  slot: (a, _b, slot) => a === slot,
  end: (a) => a === 0 || a === 5,
  even: (a) => a % 2 === 1,
  justAbove: (a, b) => a + 1 === b,
  above: (a, b) => a < b,
  touching: (a, b) => Math.abs(a - b) === 1,
  apart: (a, b) => Math.abs(a - b) > 1,
  oneBetween: (a, b) => Math.abs(a - b) === 2,
} satisfies Record<string, (a: number, b: number, slot: number) => boolean>;

export type NoteKind = keyof typeof NOTE_KINDS;

export interface Note {
  kind: NoteKind;
  a: number;
  b: number;
  slot: number;
}

const PLAIN: NoteKind[] = ['slot', 'end', 'justAbove', 'justAbove', 'above', 'touching'];
const INDIRECT: NoteKind[] = [
  'end',
  'even',
  'justAbove',
  'justAbove',
  'above',
  'touching',
  'apart',
  'oneBetween',
];
const CABLES = range(COLOURS.length);

/** Its items are the colours, and its values are slots. Only level 1 ever names a slot outright. */
export function composeNotes(random: Random, level: Level): Written<Note> {
  const solution = shuffled(random, CABLES);

  const drawClue = (): Note => {
    const kind = pick(random, level === 1 ? PLAIN : INDIRECT);
    for (;;) {
      const a = randomBelow(random, CABLES.length);
      const b = randomBelow(random, CABLES.length);
      const slot = item(solution, a);
      if (a !== b && NOTE_KINDS[kind](slot, item(solution, b), slot)) return { kind, a, b, slot };
    }
  };

  return compose(random, level, {
    solution,
    isOrdering: true,
    fewest: 5,
    drawClue,
    read: readNote,
    suits(notes) {
      const named = notes.filter(({ kind }) => kind === 'slot').length;
      return notes.length <= 7 && (level > 1 || named === 1 || named === 2);
    },
  });
}

export function readNote({ kind, a, b, slot }: Note): Clue {
  const holds = NOTE_KINDS[kind];
  return {
    about: [a, b],
    canHold: (grid) =>
      candidates(grid, a).some((x) => candidates(grid, b).some((y) => x !== y && holds(x, y, slot))),
  };
}
