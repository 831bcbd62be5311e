import { solve, type Problem, type Solution } from './solver';

const MOST_KEPT = 64;

/** The solver is a pure function, so its answers can be kept, or worked out on another thread. */
const kept = new Map<string, Solution>();

export function keep(problem: Problem, solution: Solution): Solution {
  kept.delete(JSON.stringify(problem));
  kept.set(JSON.stringify(problem), solution);
  const [oldest = ''] = kept.keys();
  if (kept.size > MOST_KEPT) kept.delete(oldest);
  return solution;
}

export function keptSolution(problem: Problem): Solution | undefined {
  return kept.get(JSON.stringify(problem));
}

export function solutionOf(problem: Problem): Solution {
  return keptSolution(problem) ?? keep(problem, solve(problem));
}
