import { item } from '@arcade/sim';
import { isWon, stands } from '@arcade/boss-battle-rules/combat/combat';
import { isFailed } from '@arcade/boss-battle-rules/puzzle/levels';
import { canFight } from '@arcade/boss-battle-rules/quest/rules';
import type { Quest } from '@arcade/boss-battle-rules/quest/state';
import { HERO_NAMES } from '../options';
import type { Text } from '../text/en';
import type { Entry } from '../text/quest-en';
import type { Desk } from './desk';
import type { Preview } from './preview';
import { foeName } from './words';

/** The line of explanation above the orders. */
export function tipOf(
  {
    quest: { saga, puzzle, combat },
    attention: { tip, hero },
    preview,
  }: Pick<Desk, 'quest' | 'attention' | 'preview'>,
  text: Text,
): Entry {
  const words = text.quest;
  if (tip) return tip(text);
  if (!preview) return ['', ''];
  if (puzzle) {
    const relics = combat.relics.map((relic) => words.relics[relic][1]);
    return [words.goal(foeName(item(combat.foes, 0).id, text)), relics.join(' ')];
  }
  if (combat.round >= combat.furyRound - 1) return ['', words.fury(combat.furyRound)];
  // The lesson says for itself whom to aim, and a lone foe leaves no choice.
  const aimer = saga && combat.foes.filter(stands).length > 1 ? combat.heroes[hero ?? -1] : undefined;
  return ['', aimer ? `${words.aimFor(HERO_NAMES[aimer.id])} ${words.readMoves}` : words.readMoves];
}

/** What the Fight button says of a plan that fells no hero, if there is anything to say. */
export function outlookOf(quest: Quest, { after }: Preview, text: Text): string | undefined {
  const words = text.quest;
  if (!canFight(quest)) return words.notYet;
  if (isWon(after)) return words.wins;
  return quest.puzzle && isFailed(after) ? words.fallsShort : undefined;
}
