export const MAX_NAME_LENGTH = 20;
/** In code units, which is how schemas count. */
const LONGEST_STORED = 400;

/** A flag, or a letter or emoji with its accents, skin tone and joined parts. `Intl.Segmenter` is too recent. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gu;
/** They would turn the text around a name backwards. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
/** No script stacks more accents than this. */
const PILED_ACCENTS = /(\p{M}{5})\p{M}+/gu;

/** Trimmed, on one line and at most 20 characters, counted as people count them. */
export function cleanName(typed: string, fallback: string): string {
  const words = typed
    .trim()
    .slice(0, 10 * LONGEST_STORED)
    .replace(DIRECTION_OVERRIDES, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
    .replace(PILED_ACCENTS, '$1');
  const characters = (words.match(CHARACTER) ?? []).slice(0, MAX_NAME_LENGTH);
  while (characters.join('').length > LONGEST_STORED) characters.pop();
  return characters.join('').trim() || fallback;
}
