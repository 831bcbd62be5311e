export const TICKS_PER_SECOND = 10;
export const TIME_LIMIT = 600 * TICKS_PER_SECOND;
export const ALARM_SECONDS = 60;

export const CODE_LENGTH = 5;
/** Rooms also arrive in links and files, and the solver's work grows fast with the number of clues. */
export const MOST_CLUES = 9;
/** The tiles of the largest grid of pipes. */
export const MOST_ITEMS = 20;
export const MISTAKE_SECONDS = 20;
export const HINT_SECONDS = { where: 15, next: 30, answer: 60 };
/** How often one puzzle may need two clues read together. */
export const MOST_CLASHES = 2;
/** More than any time to spare. */
export const LEVEL_SCORE = 10_000;
export const DAILY_LEVEL = 2;
