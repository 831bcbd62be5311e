import { item, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';
import { puzzleOf } from './deductions';
import { composeDevice, fitted, type Devices, type Outer } from './devices';
import { drawGlyphs } from './glyphs';
import { pipesPuzzle } from './pipes';
import {
  BADGE,
  cardsOf,
  coreCards,
  hideTools,
  ink,
  isInked,
  openersAt,
  OUTER,
  streamOf,
  type Card,
  type Layout,
} from './plan';
import { composeSealedCore, type Sum } from './seals';
import type { Site } from './sites';
import { isAmbiguous, type Puzzle } from './solver';

export const PASSWORD_LENGTH = 3;

/** Glyphs to say aloud, each written as its digit. */
interface Words {
  /** Said before the start, to show that both are in the same room and in opposite wings. */
  callSign: string;
  /** What each station gives once solved. Each opens the other wing's next station, and the last its core. */
  passwords: string[];
}

/** What joins a wing to the other one. */
export interface Link {
  /** The cards for the other wing's stations, which lie in this one. */
  cards: Card[];
  /** The other core's override, which is on this wing's wall. */
  sums: Sum[];
  ours: Words;
  theirs: Words;
}

export interface Wing extends Layout {
  link: Link;
}

/** Cables are told apart by colour, and colours are not for saying aloud. */
const SAYABLE = OUTER.filter((kind) => kind !== 'cables');
/** The partner could solve these from the full list of clues, and only dictate. So each wing has half. */
const HALVED: Outer[] = ['power', 'keypad', 'scales', 'wheel'];

/** Whether a card is printed on its own station. All the others are in the other wing. */
function staysHome({ station, index }: Omit<Card, 'at'>): boolean {
  return station === 'specimens'
    ? index === BADGE
    : station !== 'core' && HALVED.includes(station) && index % 2 === 1;
}

/** A station as it reads with only some of its cards. */
export function puzzleWith(
  room: Devices,
  station: Outer,
  has: (index: number) => boolean,
): Puzzle | undefined {
  if (station === 'pipes') return pipesPuzzle(fitted(room, station), has(0));
  const puzzle = puzzleOf(room, station);
  return (
    puzzle && { ...puzzle, clues: puzzle.clues.filter((_, index) => has(station === 'wave' ? 0 : index)) }
  );
}

/** Draws a station again until each wing's share of it leaves two answers or more. */
function composeShared(random: Random, level: Level, station: Outer): Devices {
  for (;;) {
    const device = composeDevice(random, level, station);
    const isShort = (isHome: boolean): boolean => {
      const share = puzzleWith(device, station, (index) => staysHome({ station, index }) === isHome);
      return !share || isAmbiguous(share);
    };
    // Where the partner has every card, it is the device itself that they lack.
    if (isShort(true) && (!HALVED.includes(station) || isShort(false))) return device;
  }
}

/** Both wings of a room for two. Each device runs this, and keeps its own. */
export function generateWings(seed: number, site: Site, level: Level): Wing[] {
  const random = streamOf(seed, site, level, true);
  const count = level === 1 ? 2 : 3;
  const openers = shuffled(random, openersAt(level)).slice(0, 2);
  const rest = shuffled(random, SAYABLE).filter((kind) => !openers.includes(kind));
  const devices: Devices = {};
  const said = new Set<string>();
  const drawWords = (length: number): string => {
    const words = drawGlyphs(random, length).join('');
    return said.has(words) ? drawWords(length) : (said.add(words), words);
  };

  const halves = openers.map((opener) => {
    const stations = [opener, ...rest.splice(0, count - 1)];
    for (const kind of stations) Object.assign(devices, composeShared(random, level, kind));
    const core = composeSealedCore(random, level, count);
    const words = { callSign: drawWords(2), passwords: range(count).map(() => drawWords(PASSWORD_LENGTH)) };
    const cards = [...stations.flatMap((station) => cardsOf(devices, station)), ...coreCards(core)];
    return { stations, core, words, cards };
  });

  return halves.map(({ stations, core, words, cards }, wing): Wing => {
    const other = item(halves, 1 - wing);
    const { tools, caches } = hideTools(random, site);
    const held = other.cards.filter((card) => !staysHome(card));
    // What the partner needs first is in the thing that holds no tool, and the rest is further along the chain.
    const cacheOf = ({ station }: Omit<Card, 'at'>): number => {
      const turn = other.stations.findIndex((each) => each === station);
      return turn === 0 ? 0 : turn + 1;
    };
    const hidden = held
      .filter((card) => !isInked(card))
      .map((card) => ({ ...card, at: item(caches, cacheOf(card)) }));
    return {
      room: { ...devices, core },
      plan: {
        site,
        stations,
        tools,
        cards: cards.map((card) => ({ ...card, at: staysHome(card) ? 'station' : 'partner' })),
      },
      link: {
        cards: [...hidden, ...ink(random, site, held.filter(isInked))],
        sums: other.core.clues,
        ours: words,
        theirs: other.words,
      },
    };
  });
}
