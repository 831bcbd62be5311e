import type { Language } from '@arcade/sim';
import type { BossId } from './bosses';
import { ENGLISH_RIDDLES } from './riddles-en';
import { FRENCH_RIDDLES } from './riddles-fr';

/** The answer as it is shown comes first, then the synonyms that also win. */
export type Riddle = readonly [question: string, answer: string, ...synonyms: string[]];
/** Classic draws from each boss's first three. */
export type RiddleBook = Record<BossId, readonly Riddle[]>;

export const RIDDLES: Record<Language, RiddleBook> = { en: ENGLISH_RIDDLES, fr: FRENCH_RIDDLES };
