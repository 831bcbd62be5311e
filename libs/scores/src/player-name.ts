export const MAX_NAME_LENGTH = 20;

/** Trimmed, on one line and at most 20 characters, counted as people count them. */
export function cleanName(typed: string, fallback: string): string {
  const words = typed
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
  const characters = Array.from(new Intl.Segmenter().segment(words), ({ segment }) => segment);
  return characters.slice(0, MAX_NAME_LENGTH).join('').trim() || fallback;
}
