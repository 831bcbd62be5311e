import { entrySchema, keyOf, listFormat, type Format } from '@arcade/scores';
import {
  daySchema,
  highestBy,
  leadOf,
  modeOf,
  streak,
  textUpTo,
  unionBy,
  type Rulebook,
  type RulebookTypes,
} from '@arcade/sim';
import * as v from 'valibot';
import type { Shelf } from './shelf';

export const MOST_DAYS = 20_000;

export const dailySchema = v.object({
  ...entrySchema.entries,
  day: daySchema,
  /** The try counted, but entered no board, as when a room was not escaped. */
  unranked: v.optional(v.boolean()),
  /** Only in a game whose daily has changed its mode. */
  mode: v.optional(textUpTo(64)),
});

export type Daily = v.InferOutput<typeof dailySchema>;

/** The mode in which a result's score is to be read. */
export function modeOfDaily<G extends RulebookTypes>(
  { daily, formerDaily }: Rulebook<G>,
  { mode }: Pick<Daily, 'mode'>,
): string {
  return mode ?? formerDaily ?? daily.mode;
}

/** A puzzle keeps the first try of each day. Any other game keeps the best, and full speed before slowed. */
export function dailiesFormat<G extends RulebookTypes>(rulebook: Rulebook<G>): Format<Daily[]> {
  const ranks = ({ date, score, slowed, unranked, mode }: Daily): number[] => {
    const played = modeOf(rulebook, modeOfDaily(rulebook, { mode }));
    return [
      // Scores in two modes cannot be compared, so on the day of a change the new mode's result stands.
      Number(played.id === rulebook.daily.mode),
      ...(rulebook.isPuzzle ? [] : [Number(!unranked), Number(!slowed), leadOf(played, score, 0)]),
      -Date.parse(date) || 0,
    ];
  };
  return listFormat(
    dailySchema,
    MOST_DAYS,
    unionBy(({ day }) => day, highestBy(ranks)),
  );
}

/** The try that counts, for each day that has one. */
export class Dailies<G extends RulebookTypes> {
  /** What a new result says of its mode. */
  readonly stamp: Pick<Daily, 'mode'>;
  private readonly shelf: Shelf;
  private readonly format: Format<Daily[]>;

  constructor(shelf: Shelf, rulebook: Rulebook<G>) {
    this.stamp = rulebook.formerDaily ? { mode: rulebook.daily.mode } : {};
    this.shelf = shelf;
    this.format = dailiesFormat(rulebook);
  }

  /** Oldest first. */
  all(): Daily[] {
    return this.shelf.read('daily', this.format) ?? [];
  }

  on(day: string): Daily | undefined {
    return this.all().findLast((daily) => daily.day === day);
  }

  /** Whether a try would take the place of `counted`, the one that counts for its day so far. */
  wouldCount(daily: Daily, counted: Daily | undefined): boolean {
    if (!counted) return true;
    return keyOf(daily) !== keyOf(counted) && this.format.merge([counted], [daily])[0] === daily;
  }

  streak(today: string): number {
    return streak(
      this.all().map(({ day }) => day),
      today,
    );
  }

  add(dailies: Daily[]): void {
    if (dailies.length > 0) this.shelf.merge('daily', this.format, dailies);
  }
}
