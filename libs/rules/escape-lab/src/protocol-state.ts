import { listUpTo, seededRandom } from '@arcade/sim';
import * as v from 'valibot';
import type { Level } from './content/compose';
import { generateRoom, isStation, STATIONS, THINGS, type Station } from './content/room';
import { roomSchema } from './room-schema';
import { startVisit, visitSchema } from './visit';

/** A room whose set-up names no site: always the same five stations, and six things to look at. */
export const protocolSchema = v.pipe(
  v.object({
    ...visitSchema.entries,
    mode: v.literal('protocol'),
    room: roomSchema,
    at: v.picklist(['room', ...STATIONS, ...THINGS]),
    seen: listUpTo(v.picklist(THINGS), THINGS.length),
    solved: listUpTo(v.picklist(STATIONS), STATIONS.length),
    hasShone: v.boolean(),
  }),
  v.check(({ hints, room }) =>
    hints.every(({ station, subject }) => isStation(station) && subject < room[station].solution.length),
  ),
);

export type Protocol = v.InferOutput<typeof protocolSchema>;

export function startProtocol(seed: number, level: Level, timed: boolean): Protocol {
  const room = generateRoom(seed, level);
  const visit = startVisit(seededRandom(seed), room, level, timed);
  return { ...visit, mode: 'protocol', room, at: 'room', seen: [], solved: [], hasShone: false };
}

/** Power comes first, and the core last. */
export function isOpen({ solved }: Protocol, station: Station): boolean {
  const needs = { power: 0, keypad: 1, cables: 1, specimens: 1, core: 4 }[station];
  return solved.length >= needs && !solved.includes(station);
}
