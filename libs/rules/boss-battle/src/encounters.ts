import { item, pick, randomBelow, seededRandom, shuffled } from '@arcade/sim';
import { BOSS_IDS, type BossId } from './content/bosses';
import { STYLES } from './content/moves';
import { ELEMENTS, type Element } from './elements';
import { enlist, ROLES, type Boss, type Recruit } from './fight';
import type { Intent } from './intent';
import type { Problem } from './solver';
import {
  CRITICAL_ONE_IN,
  DIFFICULTY_PERCENT,
  RIDDLE_AT_PERCENT,
  RIDDLES_PER_BOSS,
  TOTALS,
  type Difficulty,
} from './tuning';

/** Longer than all but the most stubborn fights, after which the intents come round again. */
const DEALS = 4;
const TIRELESS = 1_000_000;

/** One fight of a campaign. It depends on the seed alone, so every player of a seed meets the same one. */
export interface Encounter {
  id: BossId;
  element: Element;
  intents: Intent[];
  riddle: number;
}

/** Each boss once, and each element once: any mage has the edge in exactly one fight. */
export function encountersOf(seed: number, riddles: number = RIDDLES_PER_BOSS.legend): Encounter[] {
  const random = seededRandom(seed);
  const elements = shuffled(random, ELEMENTS);
  return shuffled(random, BOSS_IDS).map((id, index) => ({
    id,
    element: item(elements, index),
    riddle: randomBelow(random, riddles),
    intents: Array.from({ length: DEALS }, () => shuffled(random, STYLES[id].deck))
      .flat()
      .map((move) => ({
        move,
        target: pick(random, ROLES),
        critical: randomBelow(random, CRITICAL_ONE_IN) === 0,
      })),
  }));
}

export function bossOf({ id, element }: Encounter, health = TIRELESS): Boss {
  return { id, element, health, maxHealth: health, attack: STYLES[id].attack };
}

/** What a boss is measured against: an even party in full health, with no relic and no edge of element. */
export function referenceFight(encounter: Encounter): Problem {
  const even: Recruit = { name: '', stance: 'attack', health: TOTALS.health / 3, attack: TOTALS.attack / 3 };
  return {
    fight: {
      round: 1,
      heroes: enlist([even, even, even]),
      spell: encounter.element,
      boss: bossOf(encounter),
      relics: [],
    },
    intents: encounter.intents,
  };
}

/** The health at which reaching the riddle takes this difficulty's share of the best possible damage. */
export function healthFor(bestDamage: number, difficulty: Difficulty): number {
  return Math.floor((bestDamage * DIFFICULTY_PERCENT[difficulty]) / (100 - RIDDLE_AT_PERCENT));
}
