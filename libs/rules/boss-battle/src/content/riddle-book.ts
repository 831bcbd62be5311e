import type { BossId } from './bosses';

/** The answer as it is shown comes first, then the synonyms that also win. */
export type Riddle = readonly [question: string, answer: string, ...synonyms: string[]];
/** Classic draws from each boss's first three. Recordings depend on the order, and on the synonyms of the first ten. */
export type RiddleBook = Record<BossId, readonly Riddle[]>;
