import { formatClock, formatTime, type Language } from '@arcade/sim';
import { MOST_DUO_SECONDS } from './codes';
import { LEVEL_SCORE, TICKS_PER_SECOND, TIME_LIMIT } from './tuning';

/** To a tenth of a second, which is one tick. */
export function formatTicks(ticks: number, language: Language): string {
  return formatTime((ticks * 1000) / TICKS_PER_SECOND, language, 1);
}

export function levelNumeral(level: number): string {
  return 'III'.slice(0, level);
}

const withLevel = (score: number, time: string): string =>
  `${levelNumeral(Math.floor(score / LEVEL_SCORE))} ${time}`.trim();

/** Times at two levels cannot be compared, so there the levels are the margin. */
function marginOf(higher: number, lower: number, time: string): string {
  const [above, below] = [Math.floor(higher / LEVEL_SCORE), Math.floor(lower / LEVEL_SCORE)];
  return above === below ? time : `${levelNumeral(above)} > ${levelNumeral(below)}`;
}

/** A score counts the ticks to spare, and is shown as the time taken, after its level if it has one. */
export function formatScore(score: number, language: Language): string {
  return withLevel(score, formatTicks(Math.max(0, TIME_LIMIT - (score % LEVEL_SCORE)), language));
}

export function formatMargin(higher: number, lower: number, language: Language): string {
  return marginOf(higher, lower, formatTicks(higher - lower, language));
}

/** A pair's score counts whole seconds, which is all that an exit code holds. */
export function formatPairScore(score: number): string {
  return withLevel(score, formatClock(MOST_DUO_SECONDS - (score % LEVEL_SCORE)));
}

export function formatPairMargin(higher: number, lower: number): string {
  return marginOf(higher, lower, formatClock(higher - lower));
}
