import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { COLOURS } from './cables';
import { KINDS } from './content/devices';
import { THINGS } from './content/room';
import { PATCHES, PROPS, TOOLS } from './content/sites';
import { CODE_LENGTH } from './tuning';

export const placeSchema = v.picklist(['room', ...KINDS, ...THINGS, ...PROPS]);
export const tierSchema = v.picklist(['where', 'next', 'answer']);
export const toolSchema = v.picklist(TOOLS);

const slot = integer(0, COLOURS.length - 1);

export const commandSchema = v.union([
  v.picklist(['validate', 'erase', 'shine', 'open', 'start']),
  v.object({ flip: integer() }),
  v.object({ digit: integer(0, 9) }),
  v.object({ from: slot, to: slot }),
  // Without `keep`, the digits typed at the place just left are erased, as recorded runs expect.
  v.object({ go: placeSchema, keep: v.optional(v.literal(true)) }),
  v.object({ hint: tierSchema }),
  v.object({ mark: integer(0, CODE_LENGTH * CODE_LENGTH - 1) }),
  v.object({ unpick: integer(0, 9) }),
  v.object({ dial: integer(), value: integer() }),
  v.object({ take: toolSchema }),
  v.object({ use: toolSchema }),
  v.object({ beam: integer(0, PATCHES - 1) }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type Place = v.InferOutput<typeof placeSchema>;
export type Tier = v.InferOutput<typeof tierSchema>;

/** Back to the middle of the room. */
export const STEP_BACK: Command = { go: 'room', keep: true };
