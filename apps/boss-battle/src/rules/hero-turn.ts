import { scaled, type Factor } from './damage';
import { PREY } from './elements';
import type { Report } from './events';
import type { Fight, Hero } from './fight';
import { ATTACK_COST, FULL_RAGE, REST_GAIN } from './tuning';

export function playHeroTurn(fight: Fight, hero: Hero, isCritical: boolean, report: Report): void {
  const { role } = hero;
  if (role !== 'warrior' && hero.resource < ATTACK_COST) {
    hero.resource += REST_GAIN[role];
    return report({ type: 'reload', role, amount: REST_GAIN[role] });
  }
  const factors: Factor[] = hero.stance === 'attack' ? ['attack'] : [];
  if (role !== 'warrior') hero.resource -= ATTACK_COST;
  else if (hero.resource === FULL_RAGE) {
    hero.resource = 0;
    factors.push('rage');
  }
  if (role === 'mage' && PREY[fight.spell] === fight.boss.element) factors.push('element');
  if (role === 'archer' && isCritical) factors.push('critical');

  const amount = scaled(hero.attack, factors);
  fight.boss.health = Math.max(0, fight.boss.health - amount);
  report({ type: 'strike', role, amount, factors });
}
