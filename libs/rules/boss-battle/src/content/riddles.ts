import type { Language } from '@arcade/sim';
import type { RiddleBook } from './riddle-book';
import { ENGLISH_RIDDLES } from './riddles-en';
import { FRENCH_RIDDLES } from './riddles-fr';

export const RIDDLES: Record<Language, RiddleBook> = { en: ENGLISH_RIDDLES, fr: FRENCH_RIDDLES };
