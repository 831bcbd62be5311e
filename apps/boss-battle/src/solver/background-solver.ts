import { keep, keptSolution, solutionOf } from '@arcade/boss-battle-rules/solutions';
import type { Problem, Solution, solve } from '@arcade/boss-battle-rules/solver';
import { wrap } from 'comlink';
import SolverWorker from './worker?worker&inline';

let remote: ((problem: Problem) => Promise<Solution>) | undefined;

function startWorker(): (problem: Problem) => Promise<Solution> {
  const worker = new SolverWorker();
  const ask = wrap<typeof solve>(worker);
  // A worker that cannot start never answers.
  const failure = new Promise<never>((_resolve, reject) => (worker.onerror = reject));
  return (problem) => Promise.race([ask(problem), failure]);
}

/** Solves off the main thread, and leaves the answer where the rules will find it. */
export async function solveInBackground(problem: Problem): Promise<Solution> {
  try {
    return keptSolution(problem) ?? keep(problem, await (remote ??= startWorker())(problem));
  } catch {
    // Where workers are forbidden, a short stall is better than no game.
    return solutionOf(problem);
  }
}
