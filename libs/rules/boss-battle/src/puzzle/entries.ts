import { MOST_FOES } from '../combat/combat';
import type { Plan } from '../combat/orders';
import { PUZZLE_ROUNDS } from './levels';

/** A puzzle is the number that draws its position, and its one winning line. */
export interface Entry {
  draw: number;
  line: Plan[];
}

/** In base 36: three characters for the draw, then two for each round. */
const DRAW_LENGTH = 3;
const PLAN_LENGTH = 2;
export const ENTRY_LENGTH = DRAW_LENGTH + PUZZLE_ROUNDS * PLAN_LENGTH;
const ORDERS = 3 * MOST_FOES;

export function writeEntry({ draw, line }: Entry): string {
  const codes = line.map((plan) =>
    plan.reduceRight((code, { action, target }) => code * ORDERS + action * MOST_FOES + target, 0),
  );
  return (
    draw.toString(36).padStart(DRAW_LENGTH, '0') +
    codes.map((code) => code.toString(36).padStart(PLAN_LENGTH, '0')).join('')
  );
}

export function readEntry(text: string, heroes: number): Entry {
  const line = Array.from({ length: PUZZLE_ROUNDS }, (_, round) => {
    const at = DRAW_LENGTH + round * PLAN_LENGTH;
    let code = parseInt(text.slice(at, at + PLAN_LENGTH), 36);
    return Array.from({ length: heroes }, () => {
      const order = code % ORDERS;
      code = Math.floor(code / ORDERS);
      return { action: Math.floor(order / MOST_FOES), target: order % MOST_FOES };
    });
  });
  return { draw: parseInt(text.slice(0, DRAW_LENGTH), 36), line };
}
