import { playWith, Run, seededRandom } from '@arcade/sim';
import { createBot } from '../bot';
import { mazeFor, rules } from '../rules';
import { faultsOf } from './faults';

const MAZE_SEEDS = 10_000;
const RUN_SEEDS = 100;
const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

for (const [mode, level] of [
  ['classic', 1],
  ['classic', 2],
  ['classic', 3],
  ['frenzy', 1],
] as const) {
  const mazes = seeds(MAZE_SEEDS).map((seed) => mazeFor(mode, level, seededRandom(seed)));
  const faulty = mazes.filter((maze) => faultsOf(maze).length > 0).length;
  console.log(
    `${mode} level ${level}: ${faulty} faulty and ${new Set(mazes.map(String)).size} distinct mazes in ${MAZE_SEEDS} seeds`,
  );
  if (faulty > 0) throw new Error('Some mazes are faulty');
}

for (const aim of ['survive', 'points'] as const) {
  const runs = seeds(RUN_SEEDS).map((seed) =>
    playWith(Run.start(rules, seed, { mode: 'frenzy' }), createBot(aim), Infinity),
  );
  const mean = runs.reduce((sum, { state }) => sum + state.score, 0) / RUN_SEEDS;
  console.log(
    `frenzy, aiming for ${aim}: mean score ${Math.round(mean)}, ${runs.filter(({ outcome }) => outcome?.won).length} of ${RUN_SEEDS} last five minutes`,
  );
}
