export interface Note {
  hz: number;
  steps: number;
  accent: number;
}

const SCALE = 'C.D.EF.G.A.B';
const HITS: Readonly<Record<string, number>> = { x: 1, o: 0.5 };

/** The pitch of `A4`, `F#3` or `Bb5`. */
export function hertz(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new SyntaxError(`Not a note: ${name}`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  const semitonesFromA4 = SCALE.indexOf(letter) + shift - 9 + (Number(octave) - 4) * 12;
  return 440 * 2 ** (semitonesFromA4 / 12);
}

/**
 * One word a step: a note name, `-` to hold the last note, `.` for a rest, `x` and `o` for a loud and a soft
 * drum hit (which sound A1). Bar lines, `|`, are for the reader. Gives the note that starts at each step.
 */
export function parseNotes(notes: string): (Note | undefined)[] {
  let last: Note | undefined;
  return notes
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((word) => {
      if (word === '-') {
        if (last) last.steps++;
        return undefined;
      }
      const hit = HITS[word];
      last = word === '.' ? undefined : { hz: hertz(hit ? 'A1' : word), steps: 1, accent: hit ?? 1 };
      return last;
    });
}

/**
 * Repeats a figure over a run of chords. Chords are separated by `|`, and a digit in the figure picks one of
 * the chord's notes: `0 . 1 -` over `C3 G3 | F3 C4` is `C3 . G3 - | F3 . C4 -`.
 */
export function accompany(chords: string, figure: string): string {
  return chords
    .split('|')
    .map((chord) => figure.replace(/\d/g, (index) => chord.trim().split(/\s+/)[Number(index)] ?? '.'))
    .join(' | ');
}
