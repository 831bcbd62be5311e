import { dailySeed, dayBefore } from '@arcade/sim';
import { rideOf } from '../descent/rides';
import { medalTable } from './medal-table';
import { rideSeeds } from './riders';

const SEEDS = 1000;
const DAYS = 3653;

console.log('Medals, for content/medals.ts');
for (const row of medalTable()) console.log(`${JSON.stringify(row)},`);

const times: number[] = [];
for (let day = '2036-12-31'; times.length < DAYS * 2; day = dayBefore(day))
  for (const rider of ['steady', 'gold'] as const) {
    const { descent } = rideOf(rider, 0, dailySeed('snow-rider', day)).state;
    times.push((descent?.time ?? 0) / 1000);
    if (descent?.crashes.length === 0) continue;
    console.log(`FAILED: the ${rider} rider crashes on the daily of ${day}`);
    process.exitCode = 1;
  }
console.log(
  `${DAYS} dailies, by the safe route and the bold line: ${Math.min(...times)} to ${Math.max(...times)} s`,
);

for (const mode of ['classic', 'expedition'] as const) {
  const riders = ['careful', 'daring', 'idle', 'left', 'right'] as const;
  console.log(`${mode}: five minutes on each of ${SEEDS} seeds`);
  console.table(Object.fromEntries(riders.map((rider) => [rider, rideSeeds(mode, rider, SEEDS)])));
}
