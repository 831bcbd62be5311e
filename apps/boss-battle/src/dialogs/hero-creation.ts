import { item, type Language } from '@arcade/sim';
import { DEFAULT_NAMES } from '../options';
import { BUDGETS, sum, type Stat } from '@arcade/boss-battle-rules/budget';
import { ELEMENTS } from '@arcade/boss-battle-rules/elements';
import {
  ROLES,
  CLASSIC_STANCES,
  type Recruit,
  type ClassicStance,
  type Stance,
} from '@arcade/boss-battle-rules/fight';
import type { Setup } from '@arcade/boss-battle-rules/state';
import type { Text } from '../text/en';
import type { Asker } from './asker';

/** Creates the three heroes, one question at a time. */
export function createHeroes(asker: Asker, text: Text, language: Language): Setup {
  const party: Recruit[] = [];
  for (const [index, role] of ROLES.entries()) {
    const question = text.dialogs.name({ role: text.roles[role] });
    const name = asker.name(`${question}\n${text.talents[role]}`, item(DEFAULT_NAMES, index));
    party.push({
      name,
      health: askPoints(asker, text, name, 'health', party),
      attack: askPoints(asker, text, name, 'attack', party),
      stance: askStance(asker, text, name, 'attack'),
    });
  }
  const mage = item(party, ROLES.indexOf('mage'));
  const spell = asker.choice(text.dialogs.element({ hero: mage.name }), ELEMENTS, text.elements, 'fire');
  return { mode: 'classic', language, spell, party };
}

export function askStance(asker: Asker, text: Text, hero: string, current: Stance): ClassicStance {
  return asker.choice(
    `${text.dialogs.stance({ hero })}\n${text.stanceRules}`,
    CLASSIC_STANCES,
    text.stances,
    current === 'attack' ? current : 'defence',
  );
}

/** Keeps back the least that each later hero needs, and gives the last hero what is left. */
function askPoints(asker: Asker, text: Text, hero: string, stat: Stat, earlier: Recruit[]): number {
  const { total, min } = BUDGETS.classic[stat];
  const left = total - sum(earlier.map((recruit) => recruit[stat]));
  const heroesLeft = ROLES.length - earlier.length;
  const max = left - min * (heroesLeft - 1);
  const blanks = { hero, stat: text.dialogs.stats[stat], min, max, left };
  if (heroesLeft > 1)
    return asker.number(text.dialogs.points(blanks), min, max, Math.floor(left / heroesLeft));
  asker.tell(text.dialogs.rest(blanks));
  return left;
}
