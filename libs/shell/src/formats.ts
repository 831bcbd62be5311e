import type { Language } from './game';

/** `75` gives `01:15`. */
export function formatClock(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** By hand: the first call to `Intl` costs a phone several frames. */
export function formatDecimal(value: number, language: Language, digits = 2): string {
  return value.toFixed(digits).replace('.', language === 'fr' ? ',' : '.');
}

/** `83456` gives `01:23.45`. */
export function formatTime(milliseconds: number, language: Language, digits = 2): string {
  return (
    formatClock(milliseconds / 1000) +
    formatDecimal((milliseconds % 1000) / 1000, language, 3).slice(1, digits + 2)
  );
}

/** Empty for a date that cannot be read, as in a board written by another program. */
export function formatDay(date: string, language: Language): string {
  const time = new Date(date);
  return Number.isNaN(time.getTime())
    ? ''
    : time.toLocaleDateString(language, { day: 'numeric', month: 'short' });
}
