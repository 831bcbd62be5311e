import { isWon, type Combat } from '../combat/combat';
import { plansFor, type Plan } from '../combat/orders';
import { foresee } from '../combat/round';
import { isFailed } from './levels';

/** Plays every plan of every round, with no pruning, until it has found `most` lines that win. */
export function winningLines(position: Combat, most = Infinity): Plan[][] {
  const lines: Plan[][] = [];
  const explore = (combat: Combat, line: Plan[]): void => {
    for (const plan of plansFor(combat)) {
      if (lines.length >= most) return;
      const after = foresee(combat, plan);
      if (isFailed(after)) continue;
      if (isWon(after)) lines.push([...line, plan]);
      else explore(after, [...line, plan]);
    }
  };
  explore(position, []);
  return lines;
}
