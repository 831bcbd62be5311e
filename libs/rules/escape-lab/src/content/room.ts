import { item, seededRandom, shuffled } from '@arcade/sim';
import type { Colour } from '../cables';
import type { Circuit } from '../circuit';
import type { Level, Written } from './compose';
import { composeCore, type Line } from './core';
import { cableOrderOf, codeOf } from './devices';
import { composeLog, drawVials, type Attempt } from './log';
import { composeNotes, type Note } from './notes';
import { composePower } from './power';
import { composeProcedure, type Procedure } from './procedure';

export const STATIONS = ['power', 'keypad', 'cables', 'specimens', 'core'] as const;
export const THINGS = ['locker', 'toolbox', 'android', 'shelf', 'terminal', 'board'] as const;

export type Station = (typeof STATIONS)[number];
export type Thing = (typeof THINGS)[number];

/** The room of a set-up that names no site. It is plain data. The state holds it, so a saved room stays as it was when the generator changes. */
export interface Room {
  power: Written<Circuit>;
  keypad: Written<Attempt>;
  cables: Written<Note>;
  specimens: Procedure;
  core: { lines: Line[]; solution: number[] };
  /** The labels on the shelf, in rising order. */
  vials: number[];
  code: number[];
  cableOrder: Colour[];
  /** The vials are always on the shelf, the log on the terminal and the procedure on the board. */
  hidden: { badge: Thing; lamp: Thing; notes: Thing[] };
}

export function generateRoom(seed: number, level: Level): Room {
  // Stream 0 tangles the cables. A stream for each level keeps one level's answers from giving away another's.
  const random = seededRandom(seed, level);
  const power = composePower(random, level);
  const keypad = composeLog(random, level);
  const cables = composeNotes(random, level);
  const specimens = composeProcedure(random, level);
  const vials = drawVials(random);
  const code = codeOf({ keypad, vials });
  const slots = cables.solution.map((slot) => slot + 1);
  const core = composeCore(random, level, { code, slots, flushed: specimens.solution });
  const cableOrder = cableOrderOf({ cables });

  // The things with no clue of their own are filled first, so that none is ever empty.
  const caches = shuffled(random, THINGS.slice(0, 3));
  const spots = [...caches, ...shuffled(random, THINGS.slice(3)), item(caches, 2)];
  const notes = shuffled(random, spots.slice(0, cables.clues.length));
  const hidden = { badge: item(caches, 0), lamp: item(caches, 1), notes };
  return { power, keypad, cables, specimens, core, vials, code, cableOrder, hidden };
}

export function isStation(place: string): place is Station {
  return STATIONS.some((station) => station === place);
}
