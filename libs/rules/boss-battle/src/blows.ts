import { scaled, type Factor } from './damage';
import type { Report } from './events';
import { heroOf, isAlive, type Fight, type Hero } from './fight';

export function isGuarding(hero: Hero): boolean {
  return hero.stance === 'guard' && isAlive(hero);
}

/** A hero's blow on the boss. Gives its damage, which is negative when time runs backwards. */
export function strike({ boss }: Fight, { role, attack }: Hero, factors: Factor[], report: Report): number {
  const force = scaled(attack, factors);
  const amount = factors.includes('reversal') ? 0 - Math.min(force, boss.maxHealth - boss.health) : force;
  boss.health = Math.max(0, boss.health - amount);
  report({ type: 'strike', role, amount, factors });
  return amount;
}

/** A blow on a hero, less what protects them. Defence is of no use against the Eye, or a friend. */
export function wound(fight: Fight, hero: Hero, attack: number, causes: Factor[], report: Report): void {
  const { role, stance } = hero;
  if (stance === 'guard' && causes.includes('eye')) return report({ type: 'unseen', role });
  const factors = [...causes];
  const isWarded = fight.relics.includes('ward') && isGuarding(heroOf(fight, 'mage'));
  if (stance === 'guard') factors.push('guard');
  else if (stance === 'defence' && !causes.includes('eye') && !causes.includes('charm'))
    factors.push('defence');
  if (isWarded && role !== 'mage') factors.push('ward');
  if (role === 'warrior' && stance === 'guard' && fight.relics.includes('tower')) factors.push('tower');

  const amount = scaled(attack, factors);
  hero.health = Math.max(0, hero.health - amount);
  report({ type: 'wound', role, amount, factors });
  if (!isAlive(hero)) report({ type: 'fall', role });
}
