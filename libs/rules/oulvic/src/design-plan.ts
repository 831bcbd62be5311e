import { pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import {
  besides,
  columnOf,
  CROSSINGS,
  flood,
  FREE_CORRIDORS,
  PLAN_HEIGHT,
  PLAN_WIDTH,
  readPlan,
  rowOf,
  tryChange,
  type Plan,
} from './plan';

const STREET = '\n o-o-o-o-o-\n | | | | | ';
const HOUSE = '\n o-o-o-o-o-\n | | | |   \n o-o-o-o   \n | | | |   ';
const GRID = `${STREET.repeat(4)}${HOUSE}${STREET.repeat(3)}\n o-o-o-o-o-`;

/** Four blocks and the three corridors closed between them: walls come out as tetrominoes at most. */
const LARGEST_WALL = 7;

/** A new maze: a full grid of streets, whose blocks are then joined into larger walls. */
export function designPlan(random: Random): Plan {
  const plan = readPlan(GRID);
  const wallAt = (spot: number): Set<number> =>
    flood(spot, (other) => plan[other] === ' ' && columnOf(other) > 0);
  const isOnRim = (spot: number): boolean => columnOf(spot) === 1 || rowOf(spot) % (PLAN_HEIGHT - 1) === 0;

  plan[pick(random, [4, 6, 8, 10, 12]) * PLAN_WIDTH] = '-';
  const corridors = shuffled(random, FREE_CORRIDORS).filter(
    (spot) => !isOnRim(spot) || randomBelow(random, 4) === 0,
  );
  // Lone blocks are paired first, or some would be left with no neighbour that has room for them.
  for (const largest of [3, 5, LARGEST_WALL]) {
    for (const spot of corridors) {
      const joinsLoneBlock = besides(spot).some(
        (other) => plan[other] === ' ' && columnOf(other) > 0 && wallAt(other).size === 1,
      );
      if (plan[spot] !== ' ' && (joinsLoneBlock || largest === LARGEST_WALL))
        tryChange(plan, spot, ' ', () => wallAt(spot).size <= largest);
    }
  }

  const place = (letter: string, fromRow: number, toRow: number, lastColumn: number): void => {
    const spots = CROSSINGS.filter(
      (spot) =>
        plan[spot] === 'o' && rowOf(spot) >= fromRow && rowOf(spot) <= toRow && columnOf(spot) <= lastColumn,
    );
    plan[pick(random, spots)] = letter;
  };
  place('C', 0, 4, 5);
  place('C', 14, 18, 3);
  place('L', 0, 6, 9);
  place('L', 12, 18, 7);
  return plan;
}
