import { formatClock } from '@arcade/shell';
import { TICKS_PER_SECOND, TIME_LIMIT } from './rules/tuning';

/** To a tenth of a second, which is one tick. */
export function formatTicks(ticks: number): string {
  return `${formatClock(ticks / TICKS_PER_SECOND)}.${ticks % TICKS_PER_SECOND}`;
}

/** A score counts the ticks to spare, and is shown as the time taken. */
export function formatScore(score: number): string {
  return formatTicks(Math.max(0, TIME_LIMIT - score));
}
