import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { COLOURS } from '../rules/cables';
import { compose, range, type Level } from './compose';
import { candidates, type Clue, type Puzzle } from './solver';

/** Slots count from 0, at the top. The first three kinds speak of one cable. */
const KINDS = {
  slot: (a, _b, slot) => a === slot,
  end: (a) => a === 0 || a === 5,
  even: (a) => a % 2 === 1,
  justAbove: (a, b) => a + 1 === b,
  above: (a, b) => a < b,
  touching: (a, b) => Math.abs(a - b) === 1,
  apart: (a, b) => Math.abs(a - b) > 1,
  oneBetween: (a, b) => Math.abs(a - b) === 2,
} satisfies Record<string, (a: number, b: number, slot: number) => boolean>;

export type NoteKind = keyof typeof KINDS;

export interface Note extends Clue {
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
export function composeNotes(random: Random, level: Level): Puzzle<Note> {
  const solution = shuffled(random, CABLES);

  const drawClue = (): Note => {
    const kind = pick(random, level === 1 ? PLAIN : INDIRECT);
    const holds = KINDS[kind];
    for (;;) {
      const a = randomBelow(random, CABLES.length);
      const b = randomBelow(random, CABLES.length);
      const slot = item(solution, a);
      if (a === b || !holds(slot, item(solution, b), slot)) continue;
      const canHold: Clue['canHold'] = (grid) =>
        candidates(grid, a).some((x) => candidates(grid, b).some((y) => x !== y && holds(x, y, slot)));
      return { kind, a, b, slot, about: [a, b], canHold };
    }
  };

  return compose(random, level, {
    solution,
    isOrdering: true,
    fewest: 5,
    drawClue,
    suits(notes) {
      const named = notes.filter(({ kind }) => kind === 'slot').length;
      return notes.length <= 7 && (level > 1 || named === 1 || named === 2);
    },
  });
}
