import { strike, wound } from './blows';
import type { Factor } from './damage';
import { PREY } from './elements';
import type { Report } from './events';
import { isAlive, isBeaten, type Fight, type Hero } from './fight';
import { targetOf, victimsOf, type Intent } from './intent';
import {
  ATTACK_COST,
  CHALICE_HEALING,
  FULL_RAGE,
  MOST_RESOURCE,
  REST_GAIN,
  STARTING_RESOURCE,
} from './tuning';

/** Gives the damage dealt. */
export function playHeroTurn(fight: Fight, hero: Hero, intent: Intent, report: Report): number {
  const { role } = hero;
  if (hero.stance === 'guard') return guard(fight, hero, intent, report);
  if (role !== 'warrior' && hero.resource < ATTACK_COST) {
    reload(hero, REST_GAIN[role], report);
    return 0;
  }
  const stance: Factor[] = hero.stance === 'attack' ? ['attack'] : [];
  const dealt = strike(
    fight,
    hero,
    [...stance, ...TALENTS[role](hero, fight, intent), ...openings(fight, hero, intent)],
    report,
  );

  if (role === 'mage' && intent.move === 'exposed' && fight.relics.includes('chalice')) {
    for (const ally of fight.heroes.filter(isAlive))
      ally.health = Math.min(ally.maxHealth, ally.health + CHALICE_HEALING);
    report({ type: 'heal', role, amount: CHALICE_HEALING });
  }
  if (intent.move === 'charm' && hero === targetOf(fight, intent) && !isBeaten(fight.boss))
    for (const ally of victimsOf(fight, intent)) wound(fight, ally, hero.attack, ['charm'], report);
  return dealt;
}

/** Each spends what the blow costs, and gives what adds to it. */
const TALENTS: Record<Hero['role'], (hero: Hero, fight: Fight, intent: Intent) => Factor[]> = {
  warrior(hero, { relics }) {
    if (hero.resource < FULL_RAGE) return [];
    hero.resource = 0;
    return relics.includes('horn') ? ['rage', 'horn'] : ['rage'];
  },
  mage(hero, { spell, boss, relics }) {
    const factors: Factor[] = PREY[spell] === boss.element ? ['element'] : [];
    if (hero.resource >= STARTING_RESOURCE.mage && relics.includes('crown')) factors.push('crown');
    hero.resource -= ATTACK_COST;
    return factors;
  },
  archer(hero, { relics }, { critical }) {
    const factors: Factor[] = critical ? ['critical'] : [];
    if (critical && relics.includes('feather')) factors.push('feather');
    const isVolley =
      relics.includes('volley') && hero.stance === 'attack' && hero.resource >= 2 * ATTACK_COST;
    hero.resource -= isVolley ? 2 * ATTACK_COST : ATTACK_COST;
    return isVolley ? [...factors, 'volley'] : factors;
  },
};

/** What the boss's own move does to a blow on it. */
function openings({ relics }: Fight, { role }: Hero, { move }: Intent): Factor[] {
  if (move === 'shell' && role === 'mage' && relics.includes('lance')) return ['lance'];
  return move === 'shell' || move === 'exposed' || move === 'reversal' ? [move] : [];
}

function guard(fight: Fight, hero: Hero, intent: Intent, report: Report): number {
  const { role } = hero;
  if (role === 'warrior') report({ type: 'cover', role });
  else reload(hero, MOST_RESOURCE[role] - hero.resource, report);
  const hasSnare = role === 'archer' && fight.relics.includes('snare') && intent.move !== 'reversal';
  return hasSnare ? strike(fight, hero, ['snare', ...openings(fight, hero, intent)], report) : 0;
}

function reload(hero: Hero, amount: number, report: Report): void {
  hero.resource += amount;
  report({ type: 'reload', role: hero.role, amount });
}
