import * as v from 'valibot';
import type { Store } from './store';

export const BOARD_SIZE = 10;

// Loose, so that fields this release does not know are written back as they were.
export const entrySchema = v.looseObject({
  username: v.string(),
  score: v.pipe(v.number(), v.finite()),
  date: v.string(),
});

export type Entry = v.InferOutput<typeof entrySchema>;

export function isSameRun(a: Entry, b: Entry): boolean {
  return a.date === b.date && a.score === b.score;
}

/** A top ten, best first; of two equal scores the earlier ranks higher. */
export class Board {
  readonly key: string;
  private readonly store: Store;
  private own: Entry[] = [];

  constructor(store: Store, key: string) {
    this.store = store;
    this.key = key;
  }

  entries(): Entry[] {
    return ranked(this.store.readList(this.key, entrySchema));
  }

  /** Adds an entry, or replaces the one this page added for the same run. */
  enter(entry: Entry): void {
    const previous = this.own.find((other) => isSameRun(other, entry));
    this.own = ranked([...this.own.filter((other) => other !== previous), entry]);
    const others = this.entries().filter((other) => !previous || !isSameEntry(other, previous));
    this.store.write(this.key, ranked([...others, entry]));
  }

  /**
   * Puts back this page's entries. Call it when another tab writes the board: storage has no lock,
   * so of two tabs that finish together, one overwrites the other.
   */
  mend(): void {
    const stored = this.entries();
    const lost = this.own.filter((entry) => !stored.some((other) => isSameEntry(other, entry)));
    const mended = ranked([...stored, ...lost]);
    if (lost.some((entry) => mended.includes(entry))) this.store.write(this.key, mended);
  }
}

function isSameEntry(a: Entry, b: Entry): boolean {
  return isSameRun(a, b) && a.username === b.username;
}

function ranked(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => b.score - a.score || a.date.localeCompare(b.date)).slice(0, BOARD_SIZE);
}
