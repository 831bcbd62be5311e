import * as v from 'valibot';
import type { Store } from './store';

const BOARD_SIZE = 10;

// Loose, so that fields this release does not know are written back as they were.
export const entrySchema = v.looseObject({
  username: v.string(),
  score: v.pipe(v.number(), v.finite()),
  date: v.string(),
  slowed: v.optional(v.boolean()),
});

export type Entry = v.InferOutput<typeof entrySchema>;

export function isSameRun(a: Entry, b: Entry): boolean {
  return a.date === b.date && a.score === b.score;
}

/** A top ten, best first; of two equal scores the earlier ranks higher. */
export class Board {
  readonly key: string;
  private readonly store: Store;
  private readonly lowestWins: boolean;
  private own: Entry[] = [];

  constructor(store: Store, key: string, lowestWins = false) {
    this.lowestWins = lowestWins;
    this.store = store;
    this.key = key;
  }

  entries(): Entry[] {
    return this.ranked(this.store.readList(this.key, entrySchema));
  }

  beats(score: number, other: number): boolean {
    return this.lowestWins ? score < other : score > other;
  }

  /** Adds an entry, or replaces the one this page added for the same run. */
  enter(entry: Entry): void {
    const previous = this.own.find((other) => isSameRun(other, entry));
    this.own = this.ranked([...this.own.filter((other) => other !== previous), entry]);
    const others = this.entries().filter((other) => !previous || !isSameEntry(other, previous));
    this.store.write(this.key, this.ranked([...others, entry]));
  }

  /** Adds those of `entries` that the board lacks. */
  merge(entries: readonly Entry[], isSame = isSameRun): void {
    const stored = this.entries();
    const missing = entries.filter((entry) => !stored.some((other) => isSame(other, entry)));
    const merged = this.ranked([...stored, ...missing]);
    if (missing.some((entry) => merged.includes(entry))) this.store.write(this.key, merged);
  }

  /**
   * Puts back this page's entries. Call it when another tab writes the board: storage has no lock,
   * so of two tabs that finish together, one overwrites the other.
   */
  mend(): void {
    this.merge(this.own, isSameEntry);
  }

  private ranked(entries: Entry[]): Entry[] {
    const order = this.lowestWins ? 1 : -1;
    return entries
      .sort((a, b) => order * (a.score - b.score) || (a.date < b.date ? -1 : 1))
      .slice(0, BOARD_SIZE);
  }
}

function isSameEntry(a: Entry, b: Entry): boolean {
  return isSameRun(a, b) && a.username === b.username;
}
