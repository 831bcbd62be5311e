import type { Language } from '@arcade/sim';
import type { Riddle } from './content/riddle-book';
import { LONGEST_ANSWER } from './tuning';
import { plainWords } from './words';

/** Articles, and what else people put before an answer: "it's my shadow", "c'est l'ombre". */
const LEAD_IN: Record<Language, RegExp> = {
  en: /^((a|an|the|some|my|your|it|its|s|is|i|m|am|you|re|are) )+/,
  fr: /^((le|la|les|l|un|une|des|du|de|d|mon|ma|mes|ton|ta|tes|c|est|cest|je|suis|tu|es) )+/,
};

/** Two answers are the same when their gists are. Spaces and a plural ending do not count. */
function gist(answer: string, language: Language): string {
  return `${plainWords(answer).join(' ')} `
    .replace(LEAD_IN[language], '')
    .replaceAll(' ', '')
    .replace(/(?<=..)[sx]+$/, '');
}

export function isRight(answer: string, [, ...accepted]: Riddle, language: Language): boolean {
  const given = gist(answer, language);
  return (
    accepted
      .map((each) => gist(each, language))
      // The second form is "l'ombre" typed without its apostrophe.
      .some(
        (right) => given === right || (language === 'fr' && /^[aeiouh]/.test(right) && given === `l${right}`),
      )
  );
}

export type Slip = 'empty' | 'repeated' | 'tooLong';

/** Why an answer does not count as a try, if it does not. */
export function slipIn(answer: string, earlier: readonly string[], language: Language): Slip | undefined {
  // First, since finding the gist of a long text is slow.
  if (answer.length > LONGEST_ANSWER) return 'tooLong';
  const given = gist(answer, language);
  if (!given) return 'empty';
  return earlier.some((each) => gist(each, language) === given) ? 'repeated' : undefined;
}
