import { listFormat, type Format } from '@arcade/scores';
import { integer, nameSchema, runIdSchema, unionBy } from '@arcade/sim';
import * as v from 'valibot';
import type { Shelf } from './shelf';

export const MOST_DUELS = 5000;

/** The merit of a try that entered no board. */
export const NO_MERIT = Number.MIN_SAFE_INTEGER;

const duelSchema = v.object({
  /** The identity of the run that set the challenge, whichever of the two played it. */
  run: runIdSchema,
  friend: nameSchema,
  /** Each side's best score, negated in a mode where the lowest wins. */
  mine: integer(NO_MERIT),
  theirs: integer(NO_MERIT),
});

export type Duel = v.InferOutput<typeof duelSchema>;
export type Tally = Record<'won' | 'lost' | 'tied', number>;

/** "Zoé", "zoe" and "ZOE " are one friend. */
function folded(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\s]/g, '')
    .toLowerCase();
}

const bestOfEach = unionBy<Duel>(
  ({ run, friend }) => `${run}:${folded(friend)}`,
  (a, b) => ({
    run: a.run,
    friend: a.friend > b.friend ? a.friend : b.friend,
    mine: Math.max(a.mine, b.mine),
    theirs: Math.max(a.theirs, b.theirs),
  }),
);

export const duelsFormat: Format<Duel[]> = listFormat(duelSchema, MOST_DUELS, (a, b) =>
  bestOfEach(a, b).slice(-MOST_DUELS),
);

/** Challenges between the player and friends. Each counts once, however often it is tried. */
export class Duels {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  all(): Duel[] {
    return this.shelf.read('duels', duelsFormat) ?? [];
  }

  tally(friend: string): Tally {
    const duels = this.all().filter((duel) => folded(duel.friend) === folded(friend));
    const count = (sign: number): number =>
      duels.filter(({ mine, theirs }) => Math.sign(mine - theirs) === sign).length;
    return { won: count(1), lost: count(-1), tied: count(0) };
  }

  add(duels: Duel[]): void {
    if (duels.length > 0) this.shelf.merge('duels', duelsFormat, duels);
  }
}
