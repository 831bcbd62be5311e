import { damageDealt, isAlive, isBeaten, STANCES, type Fight, type Hero } from './fight';
import { foresee, plansFor, type Plan } from './foresight';
import { intentAt, victimsOf, type Intent } from './intent';

/** A fight, and all that the boss will do in it. */
export interface Problem {
  fight: Fight;
  intents: Intent[];
}

export interface Solution {
  /** The most that can be taken from the boss in all, or else enough to beat it. */
  damage: number;
  isWin: boolean;
  /** A plan for each round, which does it. */
  line: Plan[];
}

interface Branch {
  fight: Fight;
  line: Plan[];
}

const UNTHREATENED: Plan = ['attack', 'guard'];

/** Exact. It plays every plan, a round at a time, and drops only positions that another is sure to match. */
export function solve({ fight: start, intents }: Problem): Solution {
  let best: Branch = { fight: start, line: [] };
  let front = [best];
  while (front.length > 0 && !isBeaten(best.fight.boss)) {
    const reached = front.flatMap((branch) => branchesFrom(branch, intentAt(intents, branch.fight.round)));
    reached.sort((a, b) => a.fight.boss.health - b.fight.boss.health);
    if (reached[0] && reached[0].fight.boss.health < best.fight.boss.health) best = reached[0];
    front = [];
    for (const branch of reached) {
      const { heroes } = branch.fight;
      if (heroes.some(isAlive) && !front.some(({ fight }) => isNoWorse(fight.heroes, heroes)))
        front.push(branch);
    }
  }
  return { damage: damageDealt(best.fight), isWin: isBeaten(best.fight.boss), line: best.line };
}

function branchesFrom({ fight, line }: Branch, intent: Intent): Branch[] {
  // Defending is of use only to a hero about to be hurt, to soften a blow that heals, or to hold back a volley.
  const victims = victimsOf(fight, intent);
  const mayDefend = (hero: Hero): boolean =>
    victims.includes(hero) ||
    intent.move === 'reversal' ||
    (hero.role === 'archer' && fight.relics.includes('volley'));
  return plansFor(fight, (hero) => (mayDefend(hero) ? STANCES : UNTHREATENED)).map((plan) => ({
    fight: foresee(fight, intent, plan),
    line: [...line, plan],
  }));
}

/** More health, mana or arrows never hurts. More rage can: it may be spent a round too soon. */
function isNoWorse(these: Hero[], those: Hero[]): boolean {
  return those.every((other, index) => {
    const hero = these[index];
    if (!hero || !isAlive(other)) return true;
    return (
      hero.health >= other.health &&
      (index === 0 ? hero.resource === other.resource : hero.resource >= other.resource)
    );
  });
}
