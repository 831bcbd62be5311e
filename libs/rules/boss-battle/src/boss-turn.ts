import { isGuarding, strike, wound } from './blows';
import type { Factor } from './damage';
import type { Report } from './events';
import { heroOf, type Fight } from './fight';
import { exposedTo, type Intent } from './intent';
import { CHARGE_BROKEN_AT } from './tuning';

/** What the heroes have done this round that bears on the boss's move. */
export interface Pressure {
  /** Damage, as it counts against a charge. */
  stagger: number;
  isPinned: boolean;
}

export function playBossTurn(
  fight: Fight,
  intent: Intent,
  { stagger, isPinned }: Pressure,
  report: Report,
): void {
  const { move } = intent;
  // A charm has already done its work, through the hero it holds.
  if (move === 'charm') return;
  const isTripped = fight.relics.includes('snare') && isGuarding(heroOf(fight, 'archer'));
  if (move === 'charge' && (stagger >= CHARGE_BROKEN_AT || isTripped)) return report({ type: 'broken' });

  const causes: Factor[] = move === 'sweep' || move === 'charge' || move === 'eye' ? [move] : [];
  if (isPinned) causes.push('barb');
  const warrior = heroOf(fight, 'warrior');
  const victims = exposedTo(fight, intent);
  for (const victim of victims) wound(fight, victim, fight.boss.attack, causes, report);
  if (victims.length > 0 && isGuarding(warrior) && fight.relics.includes('thorns'))
    strike(fight, warrior, ['thorns'], report);
}
