import { LANGUAGES } from '@arcade/sim';
import { isRight } from './answers';
import { FILLERS, LINKS, MORE_ANSWERS, UNTRANSLATED } from './content/phrasings';
import { RIDDLES } from './content/riddles';
import { riddleAt, type RiddleId } from './riddle';
import { plainWords } from './words';

/** A word this long may have one letter wrong, missing, added or out of place. */
const TYPO_FROM_LENGTH = 6;
/** Phones and keyboards type an apostrophe in many ways, and Unicode counts some as letters. */
const APOSTROPHES = /[ʼʻʹˈ´`’‘]/g;
/** They look like a denial, and are not. */
const TAGS = /n'est.ce pas|ne serait.ce pas|isn'?t it|sans doute|, *(non?|right)\W*$/gi;
const BETWEEN_GUESSES = /[,;/|+&.!?]|\s(?:or|and|ou|et)\s/i;
const DENIALS = ['no', 'not', 'non', 'pas', 'rien', 'nothing'];

const fillers = new Set(FILLERS.split(/\s+/));
const links = new Set(LINKS.split(' '));
let everyAnswer: Set<string> | undefined;

/** Reads an answer as people phrase it, in either language. Of several guesses, each must be right. */
export function isMeant(answer: string, id: RiddleId): boolean {
  const typed = answer.replace(APOSTROPHES, "'");
  if (isRight(typed, riddleAt(id), id.language)) return true;
  const accepted = answersTo(id).map(gistOfText);
  const guesses = typed
    .replace(TAGS, ' ')
    .split(BETWEEN_GUESSES)
    .map(plainWords)
    .filter((words) => gistOf(words) !== '');
  return guesses.length > 0 && guesses.every((words) => names(words, accepted));
}

/** Whether the words are an answer, alone or with one word more about it. */
function names(words: string[], accepted: string[]): boolean {
  if (fits(gistOf(words), accepted)) return true;
  return words.some((word, index) => {
    if (!links.has(word)) return false;
    const [detail = '', ...more] = telling(words.slice(index + 1));
    const isAside = more.length === 0 && !DENIALS.includes(detail) && !isAnAnswer(gistOf([detail]));
    return isAside && fits(gistOf(words.slice(0, index)), accepted);
  });
}

function fits(gist: string, accepted: string[]): boolean {
  // The second form is "l'ombre" typed without its apostrophe.
  if (accepted.some((right) => gist === right || (/^[aeiouh]/.test(right) && gist === `l${right}`)))
    return true;
  return !isAnAnswer(gist) && accepted.some((right) => isTypoOf(gist, right));
}

function isTypoOf(typed: string, right: string): boolean {
  // Another first letter makes another word too often: "tablier", "handle".
  if (right.length < TYPO_FROM_LENGTH || typed[0] !== right[0]) return false;
  let at = 0;
  while (at < right.length && typed[at] === right[at]) at++;
  const [mine, its] = [typed.slice(at), right.slice(at)];
  const swapped = mine.charAt(1) + mine.charAt(0) + mine.slice(2);
  return mine.slice(1) === its.slice(1) || mine.slice(1) === its || mine === its.slice(1) || swapped === its;
}

/** "An" is an article in English, and a year in French. */
function telling(words: string[]): string[] {
  const kept = words.filter((word) => !fillers.has(word));
  return kept.length > 1 ? kept.filter((word) => word !== 'an') : kept;
}

/** Spaces and plural endings do not count. */
function gistOf(words: string[]): string {
  return telling(words)
    .map((word) => word.replace(/(?<=..)[sx]+$/, ''))
    .join('');
}

function gistOfText(text: string): string {
  return gistOf(plainWords(text));
}

function answersTo(id: RiddleId): string[] {
  const isAlone = UNTRANSLATED.includes(riddleAt(id)[1]);
  return (isAlone ? [id.language] : LANGUAGES).flatMap((language) => {
    const [, shown, ...synonyms] = riddleAt({ ...id, language });
    return [shown, ...synonyms, ...(MORE_ANSWERS[shown]?.split(', ') ?? [])];
  });
}

function isAnAnswer(gist: string): boolean {
  everyAnswer ??= new Set(
    LANGUAGES.flatMap((language) => Object.values(RIDDLES[language]).flat())
      .flatMap(([, ...answers]) => answers)
      .map(gistOfText),
  );
  return everyAnswer.has(gist);
}
