import type { Language } from './game';

/** `75` gives `01:15`. */
export function formatClock(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Empty for a date that cannot be read, as in a board written by another program. */
export function formatDay(date: string, language: Language): string {
  const time = new Date(date);
  return Number.isNaN(time.getTime())
    ? ''
    : time.toLocaleDateString(language, { day: 'numeric', month: 'short' });
}
