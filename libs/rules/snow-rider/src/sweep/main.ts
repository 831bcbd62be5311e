import { rideSeeds } from './riders';

const SEEDS = 1000;

for (const mode of ['classic', 'expedition'] as const) {
  const riders = ['careful', 'daring', 'idle', 'left', 'right'] as const;
  console.log(`${mode}: five minutes on each of ${SEEDS} seeds`);
  console.table(Object.fromEntries(riders.map((rider) => [rider, rideSeeds(mode, rider, SEEDS)])));
}
