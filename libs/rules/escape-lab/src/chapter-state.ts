import {
  integer,
  item,
  listUpTo,
  parsed,
  randomBelow,
  seededRandom,
  textUpTo,
  type Random,
} from '@arcade/sim';
import * as v from 'valibot';
import { DUO_SEEDS, MOST_DUO_SECONDS, roomCode, type Meeting } from './codes';
import { toolSchema, type Place } from './commands';
import type { Level } from './content/compose';
import { fitted, isDialled, isKind, KINDS, type Dialled, type Kind } from './content/devices';
import { generateLayout, type Card, type Layout } from './content/plan';
import { FURNITURE, PATCHES, PROPS, propsOf, TOOL_FOR, TOOLS, type Site, type Tool } from './content/sites';
import { generateWings } from './content/wings';
import { layoutEntries, linkSchema, propSchema } from './layout-schema';
import { inOvertime, kindSchema, startVisit, stopsOf, visitSchema } from './visit';

/** What the player has done. Overtime needs only this, since the seed gives the room again. */
export const doingsSchema = v.object({
  ...visitSchema.entries,
  /** The wall counts as opened once the lamp has been used on it. */
  opened: listUpTo(propSchema, PROPS.length),
  taken: listUpTo(toolSchema, TOOLS.length),
  /** The patches of the wall whose writing has been read. */
  lit: listUpTo(integer(0, PATCHES - 1), PATCHES),
});

const duoSchema = v.object({
  code: textUpTo(7),
  wing: integer(0, 1),
  link: linkSchema,
  hasStarted: v.boolean(),
  /** The stations whose password has been given. */
  unlocked: listUpTo(kindSchema, KINDS.length),
  /** The other wing's time, once its exit code has been typed. */
  theirSeconds: v.optional(integer(0, MOST_DUO_SECONDS)),
});

const unchecked = v.object({
  ...doingsSchema.entries,
  ...layoutEntries,
  mode: v.picklist(['protocol', 'duo']),
  duo: v.optional(duoSchema),
});

/** A room in one of the sites, or one wing of such a room. */
export type Chapter = v.InferOutput<typeof unchecked>;
export type Duo = v.InferOutput<typeof duoSchema>;
export type Doings = v.InferOutput<typeof doingsSchema>;

export const chapterSchema = v.pipe(unchecked, v.check(fitsItsRoom));

function fitsItsRoom(state: Chapter): boolean {
  const { room, plan, hints, dials, solved, at } = state;
  const stations = stationsOf(state);
  const dialsFit = (station: Dialled): boolean => {
    const stops = stopsOf(room, station);
    return (
      dials[station]?.length === stops.length &&
      dials[station].every((value, dial) => value < item(stops, dial))
    );
  };
  return (
    stations.every((station) => room[station]) &&
    solved.every((station) => stations.includes(station)) &&
    isHere(state, at) &&
    plan.stations.filter(isDialled).every(dialsFit) &&
    hints.every(
      ({ station, subject }) => stations.includes(station) && subject < fitted(room, station).solution.length,
    )
  );
}

/** Weights start at the bottom of their scale, which cannot be the answer. Anything else starts mostly wrong. */
function scrambled(random: Random, { room }: Layout, station: Dialled): number[] {
  const { solution } = fitted(room, station);
  const stops = stopsOf(room, station);
  if (station === 'scales') return solution.map(() => 0);
  for (;;) {
    const dials = stops.map((count) => randomBelow(random, count));
    if (dials.filter((value, dial) => value !== solution[dial]).length * 2 > dials.length) return dials;
  }
}

function enter(seed: number, layout: Layout, level: Level, timed: boolean): Chapter {
  const random = seededRandom(seed);
  const { room, plan } = layout;
  const visit = startVisit(random, room, level, timed);
  for (const station of plan.stations.filter(isDialled))
    visit.dials[station] = scrambled(random, layout, station);
  return { ...visit, mode: 'protocol', room, plan, opened: [], taken: [], lit: [] };
}

export function startChapter(seed: number, site: Site, level: Level, timed: boolean): Chapter {
  return enter(seed, generateLayout(seed, site, level), level, timed);
}

/** It throws a `Refusal` if those doings cannot have been done in this room. */
export function startChapterOvertime(seed: number, site: Site, level: Level, doings: Doings): Chapter {
  return inOvertime(parsed(chapterSchema, { ...startChapter(seed, site, level, false), ...doings, level }));
}

/** The clock counts up. Two clocks cannot be kept in step, so a limit would end one wing and strand the other. */
export function startWing(meeting: Meeting, wing: number): Chapter {
  const { site, level } = meeting;
  const seed = meeting.seed % DUO_SEEDS;
  const { link, ...layout } = item(generateWings(seed, site, level), wing);
  const duo = { code: roomCode(meeting), wing, link, hasStarted: false, unlocked: [] };
  return { ...enter(seed, layout, level, false), mode: 'duo', duo };
}

export function stationsOf({ plan }: Chapter): Kind[] {
  return [...plan.stations, 'core'];
}

function isHere(state: Chapter, place: Place): boolean {
  return ['room', ...stationsOf(state), ...propsOf(state.plan.site)].includes(place);
}

/** A room for one is dark until its first station is solved. */
export function isDark({ duo, solved }: Chapter): boolean {
  return !duo && solved.length === 0;
}

export function canVisit(state: Chapter, place: Place): boolean {
  if (isDark(state)) return place === 'room' || place === state.plan.stations[0];
  return isHere(state, place) && (place === 'core' || !isKind(place) || !state.solved.includes(place));
}

/** The password that a station still waits for. Only the other wing can give it. */
export function awaitedPassword(state: Chapter, station: Kind): string | undefined {
  const { duo } = state;
  return duo?.unlocked.includes(station)
    ? undefined
    : duo?.link.theirs.passwords[stationsOf(state).indexOf(station) - 1];
}

export function isOpen(state: Chapter, station: Kind): boolean {
  if (state.solved.includes(station) || !canVisit(state, station) || awaitedPassword(state, station))
    return false;
  return station !== 'core' || state.solved.length === state.plan.stations.length;
}

/** This wing is out, and only the exchange of exit codes remains. */
export function isAtExit({ duo, solved }: Chapter): boolean {
  return duo !== undefined && solved.includes('core');
}

export function isFound({ opened, lit }: Chapter, { at, patch }: Card): boolean {
  if (at === 'station' || at === 'partner') return at === 'station';
  return patch === undefined ? opened.includes(at) : lit.includes(patch);
}

/** The cards that are in this room, whoever they are for. */
export function cardsHere({ plan, duo }: Chapter): Card[] {
  return duo?.link.cards ?? plan.cards;
}

/** A tool is spent on the thing that it opens. The lamp is kept. */
export function pocketOf({ plan, taken, opened }: Chapter): Tool[] {
  const spent = FURNITURE[plan.site].locked
    .filter((prop) => opened.includes(prop))
    .map((prop) => TOOL_FOR[prop]);
  return taken.filter((tool) => !spent.includes(tool));
}
