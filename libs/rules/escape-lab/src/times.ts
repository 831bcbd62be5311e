import { formatTime, type Language } from '@arcade/sim';
import { LEVEL_SCORE, TICKS_PER_SECOND, TIME_LIMIT } from './tuning';

/** To a tenth of a second, which is one tick. */
export function formatTicks(ticks: number, language: Language): string {
  return formatTime((ticks * 1000) / TICKS_PER_SECOND, language, 1);
}

export function levelNumeral(level: number): string {
  return 'III'.slice(0, level);
}

/** A score counts the ticks to spare, and is shown as the time taken, after its level if it has one. */
export function formatScore(score: number, language: Language): string {
  const time = formatTicks(Math.max(0, TIME_LIMIT - (score % LEVEL_SCORE)), language);
  return `${levelNumeral(Math.floor(score / LEVEL_SCORE))} ${time}`.trim();
}

/** Times at two levels cannot be compared, so there the levels are the margin. */
export function formatMargin(higher: number, lower: number, language: Language): string {
  const [above, below] = [Math.floor(higher / LEVEL_SCORE), Math.floor(lower / LEVEL_SCORE)];
  return above === below
    ? formatTicks(higher - lower, language)
    : `${levelNumeral(above)} > ${levelNumeral(below)}`;
}
