import type { Combat } from '@arcade/boss-battle-rules/combat/combat';
import { keep, keptSolution } from '@arcade/boss-battle-rules/solutions';
import type { Problem, Solution } from '@arcade/boss-battle-rules/solver';
import { inWorker } from '@arcade/shell';
import { answer } from './questions';
import SolverWorker from './worker?worker&inline';

const ask = inWorker(SolverWorker, answer);

/** Solves off the main thread, and leaves the answer where the rules will find it. */
export async function solveInBackground(problem: Problem): Promise<Solution> {
  return keptSolution(problem) ?? keep(problem, (await ask(problem)) as Solution);
}

export async function findChanceInBackground(past: Combat[]): Promise<number> {
  return (await ask(past)) as number;
}
