import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import type { FoeId, MinionId } from '../combat/foes';
import { FAMILY_IDS, type Family } from '../combat/relics';
import { BOSS_IDS, type BossId } from '../content/bosses';
import { EVENT_IDS, type EventId } from './events';

export const LANES = 3;
export const STOP_KINDS = ['fight', 'elite', 'tyrant', 'sphinx', ...EVENT_IDS] as const;
export type StopKind = (typeof STOP_KINDS)[number];

export interface Stop {
  kind: StopKind;
  foes: FoeId[];
  /** Most of the relics offered here are of this family. */
  family: Family;
  /** The lanes of the next row to which it leads. */
  exits: number[];
}

const PAIRS: MinionId[][] = [
  ['golem', 'imp'],
  ['hound', 'hound'],
  ['scarab', 'wraith'],
  ['toadstool', 'hound'],
  ['witch', 'imp'],
  ['cinder', 'scarab'],
  ['bat', 'bat', 'imp'],
  ['wraith', 'cinder'],
];

const BANDS: MinionId[][] = [
  ['golem', 'cinder', 'imp'],
  ['hound', 'bat', 'hound'],
  ['scarab', 'wraith', 'imp'],
  ['toadstool', 'witch', 'bat'],
  ['cinder', 'witch', 'cinder'],
  ['golem', 'wraith', 'bat'],
  ['scarab', 'toadstool', 'hound'],
  ['imp', 'hound', 'witch'],
  ['golem', 'toadstool', 'scarab'],
];

export const ESCORTS: Record<BossId, MinionId[]> = {
  sauron: ['imp', 'cinder', 'golem'],
  chronos: ['scarab', 'wraith', 'hound'],
  lilith: ['bat', 'witch', 'toadstool'],
};

export const ROAD_ROWS = 7;
export const ROWS = ROAD_ROWS + BOSS_IDS.length;

/**
 * Seven rows of three stops, then the tyrants. Four rows and two tyrants always give a relic, and two more rows may,
 * so a whole run has six to eight.
 */
export function drawMap(random: Random): Stop[][] {
  const events = shuffled<EventId>(random, ['altar', 'tomb', 'spy']);
  const boons = shuffled<EventId>(random, ['smith', 'spring']);
  const kinds: StopKind[][] = [
    ['fight', 'fight', 'fight'],
    ['fight', 'fight', 'elite'],
    [item(events, 0), 'sphinx', pick(random, ['camp', 'fight'] as const)],
    ['fight', 'fight', 'elite'],
    [item(events, 1), item(boons, 0), 'camp'],
    ['fight', 'elite', 'elite'],
    ['camp', 'camp', item(boons, 1)],
  ];
  const road = kinds.map((row, depth) => {
    const groups = shuffled(random, depth < 2 ? PAIRS : BANDS);
    const families = shuffled(random, FAMILY_IDS);
    const exits = depth === ROAD_ROWS - 1 ? [[0], [0], [0]] : drawExits(random);
    return shuffled(random, row).map((kind, lane) => ({
      kind,
      foes: kind === 'fight' || kind === 'elite' ? [...item(groups, lane)] : [],
      family: item(families, lane),
      exits: item(exits, lane),
    }));
  });
  const tyrants = shuffled(random, BOSS_IDS).map((id, index): Stop[] => [
    {
      kind: 'tyrant',
      foes: [id, ...shuffled(random, ESCORTS[id]).slice(0, index === 0 ? 1 : 2)],
      family: pick(random, FAMILY_IDS),
      exits: [0],
    },
  ]);
  return [...road, ...tyrants];
}

/** Each lane goes straight on. Between two neighbours, one also leads to the other, so no two roads cross. */
function drawExits(random: Random): number[][] {
  const exits = Array.from({ length: LANES }, (_, lane) => [lane]);
  for (let left = 0; left < LANES - 1; left++) {
    const side = randomBelow(random, 2);
    item(exits, left + side).push(left + 1 - side);
  }
  return exits.map((lanes) => lanes.sort());
}
