import { COURSES } from '../content/courses';
import { rideOf } from '../descent/rides';

const upTo = (step: number, value: number): number => Math.ceil(value / step) * step;
const downTo = (step: number, value: number): number => Math.floor(value / step) * step;

/** What the bots' rides give for `content/medals.ts`. Each time leaves a little to spare: for bronze, two crashes. */
export function medalTable(): { time: number[]; tricks: number[] }[] {
  return COURSES.map((_, index) => {
    const [bronze, silver, gold] = (['bronze', 'silver', 'gold'] as const).map((rider) => {
      const { outcome, state } = rideOf(rider, index + 1);
      return { time: outcome?.score ?? 0, tricks: state.descent?.trickPoints ?? 0 };
    }) as [Ride, Ride, Ride];
    const best = downTo(50, gold.tricks * 0.9);
    const least = downTo(50, silver.tricks * 0.7);
    return {
      time: [upTo(1000, bronze.time + 3000), upTo(500, silver.time + 500), upTo(100, gold.time + 200)],
      tricks: [least, downTo(50, (least + best) / 2), best],
    };
  });
}

interface Ride {
  time: number;
  tricks: number;
}
