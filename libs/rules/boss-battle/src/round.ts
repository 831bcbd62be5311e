import { playBossTurn } from './boss-turn';
import type { Report } from './events';
import { heroOf, isAlive, isBeaten, type Fight } from './fight';
import { playHeroTurn } from './hero-turn';
import type { Intent } from './intent';
import { FULL_RAGE } from './tuning';

/** Stops at the very blow that beats the boss. */
export function playRound(fight: Fight, intent: Intent, report: Report): void {
  const { relics } = fight;
  const pressure = { stagger: 0, isPinned: false };
  for (const hero of fight.heroes) {
    if (!isAlive(hero)) continue;
    const dealt = playHeroTurn(fight, hero, intent, report);
    if (isBeaten(fight.boss)) return;
    pressure.stagger += hero.role === 'warrior' && relics.includes('maul') ? 2 * dealt : dealt;
    pressure.isPinned = hero.role === 'archer' && dealt > 0 && intent.critical && relics.includes('barb');
  }
  playBossTurn(fight, intent, pressure, report);
  if (isBeaten(fight.boss) || !fight.heroes.some(isAlive)) return;

  const warrior = heroOf(fight, 'warrior');
  if (isAlive(warrior)) warrior.resource = Math.min(FULL_RAGE, warrior.resource + 1);
  fight.round++;
  report({ type: 'nextRound' });
}
