import { item, pick, seededRandom, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';
import { composeDevice, fitted, KINDS, type Devices, type Kind, type Outer } from './devices';
import { composeSealedCore, type SealedCore } from './seals';
import { FURNITURE, PATCHES, SITES, TOOL_FOR, type Prop, type Site, type Tool } from './sites';

/** One piece of what a station needs. For most stations it is the clue of that index. */
export interface Card {
  station: Kind;
  index: number;
  /** It lies in a thing, is printed on its station, or is in the other wing. */
  at: Prop | 'station' | 'partner';
  /** Where on the wall it is, if it is in UV ink. */
  patch?: number;
}

/** What is where, in a room or in one wing of a room for two. */
export interface Plan {
  site: Site;
  /** The core, which is the door, comes after these. */
  stations: Outer[];
  cards: Card[];
  tools: { tool: Tool; at: Prop }[];
}

export interface Layout {
  room: Devices & { core: SealedCore };
  plan: Plan;
}

/** The cards of the specimens. */
export const PROCEDURE = 0;
export const BADGE = 1;
export const CORRECTION = 2;

export const OUTER = KINDS.filter((kind) => kind !== 'core');

/** Stations that can be played at sight. Above level 1, a room may also open on those that take some reading. */
export function openersAt(level: Level): Outer[] {
  return level === 1
    ? ['pipes', 'mirrors', 'wave']
    : ['pipes', 'mirrors', 'wave', 'wheel', 'scales', 'power'];
}

export function cardsOf(room: Devices, station: Outer): Omit<Card, 'at'>[] {
  const count =
    station === 'specimens'
      ? 3
      : station === 'pipes' || station === 'wave'
        ? 1
        : fitted(room, station).clues.length;
  return range(count).map((index) => ({ station, index }));
}

export function isInked({ station, index }: Omit<Card, 'at'>): boolean {
  return station === 'core' || (station === 'specimens' && index === CORRECTION);
}

/** A stream for each site and level keeps one room's answers from giving away another's. */
export function streamOf(seed: number, site: Site, level: Level, isDuo: boolean): Random {
  return seededRandom(seed, 3 + (SITES.indexOf(site) + Number(isDuo) * SITES.length) * 3 + level);
}

/** Hides the tools in a chain that ends at the UV lamp. It gives the things in an order in which they can be opened. */
export function hideTools(random: Random, site: Site): { tools: Plan['tools']; caches: Prop[] } {
  const [loose, locked] = [shuffled(random, FURNITURE[site].loose), shuffled(random, FURNITURE[site].locked)];
  const caches = [...loose, ...locked];
  const chain = [...locked.map((prop) => TOOL_FOR[prop]), 'lamp' as const];
  return { tools: chain.map((tool, index) => ({ tool, at: item(caches, index + 1) })), caches };
}

/** Writes cards on the wall, each on a patch of its own. */
export function ink(random: Random, site: Site, cards: Omit<Card, 'at'>[]): Card[] {
  const patches = shuffled(random, range(PATCHES));
  return cards.map((card, index) => ({ ...card, at: FURNITURE[site].wall, patch: item(patches, index) }));
}

export function coreCards({ clues }: SealedCore): Omit<Card, 'at'>[] {
  return clues.map((_, index) => ({ station: 'core', index }));
}

/** A room for one: a station that brings the lights on, three more whose clues are hidden, and the core. */
export function generateLayout(seed: number, site: Site, level: Level): Layout {
  const random = streamOf(seed, site, level, false);
  const opener = pick(random, openersAt(level));
  const others = shuffled(random, OUTER)
    .filter((kind) => kind !== opener)
    .slice(0, 3);
  const stations = [opener, ...others];
  const devices: Devices = {};
  for (const kind of stations) Object.assign(devices, composeDevice(random, level, kind));
  const room = { ...devices, core: composeSealedCore(random, level, stations.length) };

  // Each station's cards lie in two things that come one after the other, so the first can be solved early.
  const { tools, caches } = hideTools(random, site);
  const hidden = others.flatMap((station, turn) =>
    cardsOf(room, station)
      .filter((card) => !isInked(card))
      .map((card, nth, all) => ({ ...card, at: item(caches, turn + Number(nth * 2 >= all.length)) })),
  );
  const inked = [
    ...others.flatMap((station) => cardsOf(room, station)).filter(isInked),
    ...coreCards(room.core),
  ];
  const printed = cardsOf(room, opener).map((card): Card => ({ ...card, at: 'station' }));
  return {
    room,
    plan: { site, stations, tools, cards: [...printed, ...hidden, ...ink(random, site, inked)] },
  };
}
