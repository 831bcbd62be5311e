import { item, pick, randomBelow, seededRandom, shuffled } from '@arcade/sim';
import { drawMoves, foeWith, openCombat, recruit, type Combat } from '../combat/combat';
import { FOES, MINION_IDS } from '../combat/foes';
import { HERO_IDS } from '../combat/heroes';
import type { Plan } from '../combat/orders';
import type { Relic } from '../combat/relics';
import { foresee } from '../combat/round';
import { BOSS_IDS } from '../content/bosses';
import { LEVELS } from './levels';

/** More than any party can deal in three rounds. */
const TIRELESS = 900;
const HERO_HEALTH = { least: 4, spread: 11 };

/** Those that can be read at a glance, and that matter within three rounds. */
const PUZZLE_RELICS: Relic[] = [
  'fang',
  'nettle',
  'sickle',
  'buckler',
  'bramble',
  'ram',
  'spark',
  'whetstone',
  'pendulum',
  'bell',
  'bugle',
  'cleaver',
  'trophy',
  'pact',
  'scar',
];

/** A position from late in a fight, with everyone worn down but the tyrant, whose health is yet to be set. */
export function drawPosition(level: number, draw: number): Combat {
  const { heroes, escorts, relics } = item(LEVELS, level);
  const random = seededRandom(draw * LEVELS.length + level);
  const chosen = shuffled(random, HERO_IDS).slice(0, heroes);
  const party = HERO_IDS.filter((id) => chosen.includes(id)).map((id) => {
    const hero = recruit(id);
    return {
      ...hero,
      health: HERO_HEALTH.least + randomBelow(random, HERO_HEALTH.spread),
      power: hero.power + randomBelow(random, 3),
    };
  });
  const tyrant = pick(random, BOSS_IDS);
  const foes = [
    foeWith(tyrant, TIRELESS, shuffled(random, drawMoves(random, tyrant, heroes))),
    ...shuffled(random, MINION_IDS)
      .slice(0, escorts)
      .map((id) => ({
        ...foeWith(id, FOES[id].health, drawMoves(random, id, heroes), 1),
        health: 4 + randomBelow(random, 8),
      })),
  ];
  // Half spent, so that no cap stops a blow that heals it.
  item(foes, 0).health = TIRELESS / 2;
  return openCombat(party, foes, shuffled(random, PUZZLE_RELICS).slice(0, relics));
}

/** The position, with just as much health for the tyrant as a line takes from it. */
export function fittedTo(position: Combat, line: Plan[]): Combat {
  const end = line.reduce((combat, plan) => foresee(combat, plan), position);
  const [tyrant, ...escorts] = position.foes;
  if (!tyrant) return position;
  const health = tyrant.health - item(end.foes, 0).health;
  return {
    ...position,
    foes: [{ ...tyrant, health, maxHealth: Math.max(health, FOES[tyrant.id].health) }, ...escorts],
  };
}
