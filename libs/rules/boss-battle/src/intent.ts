import { item } from '@arcade/sim';
import { isGuarding } from './blows';
import type { Move } from './content/moves';
import { heroOf, isAlive, ROLES, type Fight, type Hero, type Role } from './fight';

/** All that chance decides in a round. With it, a round has one outcome. */
export interface Intent {
  move: Move;
  target: Role;
  critical: boolean;
}

export function intentAt(intents: readonly Intent[], round: number): Intent {
  return item(intents, (round - 1) % intents.length);
}

/** The first living hero from this place in the line, going round. */
function firstAlive({ heroes }: Fight, from: number): Hero {
  for (let step = 0; step < 2; step++) {
    const hero = item(heroes, (from + step) % 3);
    if (isAlive(hero)) return hero;
  }
  return item(heroes, (from + 2) % 3);
}

/** A move meant for a fallen hero goes to the next in line. */
export function targetOf(fight: Fight, { target }: Intent): Hero {
  return firstAlive(fight, ROLES.indexOf(target));
}

/** Who takes the move: its victims, or the warrior who covers them. Nobody covers against a sweep or a charm. */
export function exposedTo(fight: Fight, intent: Intent): Hero[] {
  const warrior = heroOf(fight, 'warrior');
  const isCovered = isGuarding(warrior) && intent.move !== 'sweep' && intent.move !== 'charm';
  return victimsOf(fight, intent).map((victim) => (isCovered ? warrior : victim));
}

/** Who a move hurts, unless the warrior steps in. A charm turns its target on the next in line. */
export function victimsOf(fight: Fight, intent: Intent): Hero[] {
  const target = targetOf(fight, intent);
  if (intent.move === 'sweep') return fight.heroes.filter(isAlive);
  if (intent.move === 'charm') return [firstAlive(fight, ROLES.indexOf(target.role) + 1)];
  return intent.move === 'shell' || intent.move === 'exposed' ? [] : [target];
}
