import { scaled, type Factor } from './damage';
import type { Report } from './events';
import { heroOf, isAlive, isBeaten, type Fight, type Hero, type Role } from './fight';
import { playHeroTurn } from './hero-turn';

/** All that chance decides in a round. With it, a round has one outcome. */
export interface Omen {
  target: Role;
  critical: boolean;
}

/** Stops at the very blow that beats the boss. */
export function playRound(fight: Fight, omen: Omen, report: Report): void {
  for (const hero of fight.heroes) {
    if (isAlive(hero)) playHeroTurn(fight, hero, omen.critical, report);
    if (isBeaten(fight.boss)) return;
  }
  wound(heroOf(fight, omen.target), fight.boss.attack, report);
  if (!fight.heroes.some(isAlive)) return;

  const warrior = heroOf(fight, 'warrior');
  if (isAlive(warrior)) warrior.resource++;
  fight.round++;
  report({ type: 'nextRound' });
}

function wound(hero: Hero, attack: number, report: Report): void {
  const factors: Factor[] = hero.stance === 'defence' ? ['defence'] : [];
  const amount = scaled(attack, factors);
  hero.health = Math.max(0, hero.health - amount);
  report({ type: 'wound', role: hero.role, amount, factors });
  if (!isAlive(hero)) report({ type: 'fall', role: hero.role });
}
