import type { Recording } from '@arcade/sim';
import { encountersOf, yardstick } from '../rules/encounters';
import type { Fight } from '../rules/fight';
import { copyOf } from '../rules/foresight';
import { encounterOf } from '../rules/legend';
import { keep, keptSolution, solutionOf } from '../rules/solutions';
import type { Problem, Solution } from '../rules/solver';
import type { Campaign } from '../rules/state';
import type { BossBattle } from '../types';
import SolverWorker from './worker?worker&inline';

let worker: Worker | undefined;
let lastQuestion: Promise<unknown> = Promise.resolve();

/** Solves off the main thread, one problem at a time, and leaves the answer where the rules will find it. */
export function solveInBackground(problem: Problem): Promise<Solution> {
  const answer = lastQuestion
    .then(async () => keptSolution(problem) ?? keep(problem, await askWorker(problem)))
    // Where workers are forbidden, a short stall is better than no game.
    .catch(() => solutionOf(problem));
  lastQuestion = answer;
  return answer;
}

function askWorker(problem: Problem): Promise<Solution> {
  return new Promise((resolve, reject) => {
    worker ??= new SolverWorker();
    worker.onmessage = ({ data }: MessageEvent<Solution>) => resolve(data);
    worker.onerror = () => {
      worker = undefined;
      reject(new Error('The solver’s worker failed'));
    };
    worker.postMessage(problem);
  });
}

/** Stances are left out of the question, since the answer does not depend on them. */
export async function canWin(fight: Fight, campaign: Campaign): Promise<boolean> {
  const problem = {
    fight: copyOf(fight, ['attack', 'attack', 'attack']),
    omens: encounterOf(campaign).omens,
  };
  return (await solveInBackground(problem)).isWin;
}

/** The last round of this fight from which it could be won, or 0 if it never could. */
export async function lastChance(campaign: Campaign): Promise<number> {
  for (const fight of campaign.past.toReversed()) if (await canWin(fight, campaign)) return fight.round;
  return 0;
}

/** Works out anew, from the seed, each answer that a replay is about to check. */
export async function prepareReplay({ seed, setup }: Recording<BossBattle>): Promise<void> {
  if (setup.mode === 'legend')
    for (const encounter of encountersOf(seed)) await solveInBackground(yardstick(encounter));
}
