import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { COLOURS } from './cables';
import { STATIONS, THINGS } from './content/room';
import { CODE_LENGTH } from './tuning';

export const placeSchema = v.picklist(['room', ...STATIONS, ...THINGS]);
export const tierSchema = v.picklist(['where', 'next', 'answer']);

const slot = integer(0, COLOURS.length - 1);

export const commandSchema = v.union([
  v.picklist(['validate', 'erase', 'shine']),
  v.object({ flip: integer() }),
  v.object({ digit: integer(0, 9) }),
  v.object({ from: slot, to: slot }),
  v.object({ go: placeSchema }),
  v.object({ hint: tierSchema }),
  v.object({ mark: integer(0, CODE_LENGTH * CODE_LENGTH - 1) }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
