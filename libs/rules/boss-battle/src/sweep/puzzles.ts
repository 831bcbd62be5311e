import { item } from '@arcade/sim';
import { isWon, type Combat } from '../combat/combat';
import { plansFor } from '../combat/orders';
import { planTwoRounds } from '../combat/planner';
import { foresee } from '../combat/round';
import { isFailed, LEVELS } from '../puzzle/levels';
import { winningLines } from '../puzzle/proof';
import { puzzleAt, PUZZLES_PER_LEVEL } from '../puzzle/puzzle';
import { isGreedy } from './generator';
import { percent } from './percent';

function plannerSolves(position: Combat): boolean {
  let combat = position;
  while (!isWon(combat) && !isFailed(combat)) combat = foresee(combat, planTwoRounds(combat));
  return !isFailed(combat);
}

/** Proves every puzzle of the book again. */
export function sweepPuzzles(): string[] {
  const faults: string[] = [];
  const rows = LEVELS.map((_, level) => {
    const puzzles = Array.from({ length: PUZZLES_PER_LEVEL }, (_, index) => puzzleAt(level, index));
    for (const [index, { position, solution }] of puzzles.entries())
      if (
        JSON.stringify(winningLines(position)) !== JSON.stringify([solution]) ||
        isGreedy(position, item(solution, 0))
      )
        faults.push(`puzzle ${index} of level ${level} is unsound`);
    const skills = puzzles
      .flatMap(({ solution }) => solution.flat())
      .filter(({ action }) => action > 0).length;
    return {
      'plans in round 1': Math.round(
        puzzles.reduce((sum, { position }) => sum + plansFor(position).length, 0) / puzzles.length,
      ),
      'skills in the solution': Math.round((10 * skills) / puzzles.length) / 10,
      'solved two rounds ahead %': percent(puzzles.map(({ position }) => plannerSolves(position))),
    };
  });
  console.table(rows);
  return faults;
}
