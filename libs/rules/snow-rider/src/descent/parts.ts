import { PLAIN_PATTERNS } from '../patterns';
import { PLAYTHINGS } from './playthings';
import { SET_PIECES } from './set-pieces';

/** All that a course can be made of. */
export const PARTS = { ...PLAIN_PATTERNS, ...PLAYTHINGS, ...SET_PIECES };

export type Part = keyof typeof PARTS;
/** With a star, it holds one of the course's hidden gifts. */
export type PlannedPart = Part | `${Part}*`;
