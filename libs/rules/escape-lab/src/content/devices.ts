import { item, type Random } from '@arcade/sim';
import { COLOURS, type Colour } from '../cables';
import type { Circuit } from '../circuit';
import type { Level, Written } from './compose';
import { composeLog, drawVials, type Attempt } from './log';
import { composeMirrors, type Mirrors } from './mirrors';
import { composeNotes, type Note } from './notes';
import { composePipes, type Pipes } from './pipes';
import { composePower } from './power';
import { composeProcedure, type Procedure } from './procedure';
import { composeScales, type Scales } from './scales';
import { composeWave, type Wave } from './wave';
import { composeWheel, type Wheel } from './wheel';

/** The stations whose every item is a thing to turn or slide. */
export const DIALLED = ['pipes', 'mirrors', 'scales', 'wheel', 'wave'] as const;
export const KINDS = ['power', 'keypad', 'cables', 'specimens', ...DIALLED, 'core'] as const;

export type Dialled = (typeof DIALLED)[number];
export type Kind = (typeof KINDS)[number];
/** Any station but the core, which is made from the others. */
export type Outer = Exclude<Kind, 'core'>;

interface EveryDevice {
  power: Written<Circuit>;
  keypad: Written<Attempt>;
  /** They come with the keypad. */
  vials: number[];
  cables: Written<Note>;
  specimens: Procedure;
  pipes: Pipes;
  mirrors: Mirrors;
  scales: Scales;
  wheel: Wheel;
  wave: Wave;
  core: { solution: number[] };
}

/** The puzzles of a room, as plain data. No room has two of a kind. */
export type Devices = Partial<EveryDevice>;

const COMPOSERS = {
  power: composePower,
  keypad: composeLog,
  cables: composeNotes,
  specimens: composeProcedure,
  pipes: composePipes,
  mirrors: composeMirrors,
  scales: composeScales,
  wheel: composeWheel,
  wave: composeWave,
};

export function composeDevice(random: Random, level: Level, kind: Outer): Devices {
  return { [kind]: COMPOSERS[kind](random, level), ...(kind === 'keypad' && { vials: drawVials(random) }) };
}

/** A device that the room is known to have. */
export function fitted<K extends keyof EveryDevice>(room: Devices, kind: K): EveryDevice[K] {
  const device = room[kind];
  if (!device) throw new RangeError(`This room has no ${kind}`);
  return device;
}

export function isKind(place: string): place is Kind {
  return KINDS.some((kind) => kind === place);
}

export function isDialled(place: string): place is Dialled {
  return DIALLED.some((kind) => kind === place);
}

export function codeOf(room: Devices): number[] {
  return fitted(room, 'keypad').solution.map((vial) => item(fitted(room, 'vials'), vial));
}

/** From the top slot down. */
export function cableOrderOf(room: Devices): Colour[] {
  return COLOURS.map((_, slot) => item(COLOURS, fitted(room, 'cables').solution.indexOf(slot)));
}
