import {
  compareTexts,
  highestBy,
  integer,
  leadOf,
  nameSchema,
  runIdSchema,
  textUpTo,
  unionBy,
} from '@arcade/sim';
import * as v from 'valibot';
import { listFormat, type Store } from './store';

const SHOWN = 10;
/** Only a score that once made a top ten becomes a row, so a lifetime of play gives a few hundred. */
export const MOST_ROWS = 5000;

export const entrySchema = v.object({
  username: nameSchema,
  score: integer(),
  date: textUpTo(40),
  slowed: v.optional(v.boolean()),
});

export const rowSchema = v.object({
  ...entrySchema.entries,
  /** The identity of its run, where that is known. */
  run: v.optional(runIdSchema),
  /** When its name was last changed. */
  namedAt: v.optional(integer()),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Row = v.InferOutput<typeof rowSchema>;

export function keyOf({ date, score }: Entry): string {
  return `${date}:${score}`;
}

const mergeRows = unionBy<Row>(
  keyOf,
  highestBy(({ run, namedAt = 0 }) => [namedAt, Number(run !== undefined)]),
);
const rowsFormat = listFormat(rowSchema, MOST_ROWS, mergeRows);
const topTenFormat = listFormat(entrySchema, MOST_ROWS, (_earlier, later) => later);

export interface BoardPlan {
  /** Where every row is kept. */
  key: string;
  /** Where the top ten is published. Rows that another program puts there are taken in. */
  topTenKey: string;
  lowestWins?: boolean;
}

/** The scores of one mode. Ten are shown, and none that was ever among them is deleted. */
export class Board {
  private readonly store: Store;
  private readonly plan: BoardPlan;

  constructor(store: Store, plan: BoardPlan) {
    this.store = store;
    this.plan = plan;
  }

  /** Best first, and of two equal scores the earlier. A run that was finished twice shows only its first finish. */
  rows(): Row[] {
    const finished = new Set<string>();
    const isFirstFinish = ({ run }: Row): boolean =>
      run === undefined || (!finished.has(run) && Boolean(finished.add(run)));
    return this.ranked(this.everyRow().filter(isFirstFinish));
  }

  /** Slowed scores take only the places that full-speed ones leave free. */
  topTen(): Row[] {
    return this.ranked([...this.topTenOf(false), ...this.topTenOf(true)].slice(0, SHOWN));
  }

  isInTopTen(row: Row | undefined): boolean {
    return row !== undefined && this.topTen().some((other) => keyOf(other) === keyOf(row));
  }

  belowTopTen(): Row[] {
    const shown = new Set(this.topTen().map(keyOf));
    return this.rows().filter((row) => !shown.has(keyOf(row)));
  }

  /** The ten best at full speed, or the ten best slowed. */
  topTenOf(slowed: boolean): Row[] {
    return this.rows()
      .filter((row) => (row.slowed ?? false) === slowed)
      .slice(0, SHOWN);
  }

  /** A slowed score is the best only while there is none at full speed. */
  best(): Row | undefined {
    return this.topTenOf(false)[0] ?? this.topTenOf(true)[0];
  }

  wouldPlace({ score, slowed = false }: Entry): boolean {
    const last = this.topTenOf(slowed)[SHOWN - 1];
    return !last || leadOf(this.plan, score, last.score) > 0;
  }

  /** In order of date, with the finishes that `rows` hides. */
  everyRow(): Row[] {
    return mergeRows(this.store.read(this.plan.key, rowsFormat) ?? [], this.published());
  }

  add(rows: Row[]): void {
    this.store.merge(this.plan.key, rowsFormat, mergeRows(this.everyRow(), rows));
    this.store.merge(this.plan.topTenKey, topTenFormat, this.toPublish());
  }

  /** Publishes the top ten again if another tab has written a different one. */
  republish(): void {
    const hasRows = this.store.has(this.plan.key);
    if (hasRows && JSON.stringify(this.published()) !== JSON.stringify(this.toPublish())) this.add([]);
  }

  private published(): Entry[] {
    return this.store.read(this.plan.topTenKey, topTenFormat) ?? [];
  }

  private toPublish(): Entry[] {
    return this.topTen().map((row) => v.parse(entrySchema, row));
  }

  private ranked(rows: Row[]): Row[] {
    return rows.sort((a, b) => leadOf(this.plan, b.score, a.score) || compareTexts(a.date, b.date));
  }
}
