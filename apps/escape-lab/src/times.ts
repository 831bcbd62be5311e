import { formatClock } from '@arcade/shell';
import { LEVEL_SCORE, TICKS_PER_SECOND, TIME_LIMIT } from './rules/tuning';

/** To a tenth of a second, which is one tick. */
export function formatTicks(ticks: number): string {
  return `${formatClock(ticks / TICKS_PER_SECOND)}.${ticks % TICKS_PER_SECOND}`;
}

export function levelNumeral(level: number): string {
  return 'III'.slice(0, level);
}

/** A score counts the ticks to spare, and is shown as the time taken, after its level if it has one. */
export function formatScore(score: number): string {
  const time = formatTicks(Math.max(0, TIME_LIMIT - (score % LEVEL_SCORE)));
  return `${levelNumeral(Math.floor(score / LEVEL_SCORE))} ${time}`.trim();
}
