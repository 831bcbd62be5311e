export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** `75` gives `01:15`. */
export function formatClock(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Without `Intl`, so that a score reads the same in a page and on a server. */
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
