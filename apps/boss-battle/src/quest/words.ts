import { item } from '@arcade/sim';
import {
  forceOf,
  type Combat,
  type Foe,
  type Hero,
  type Move,
} from '@arcade/boss-battle-rules/combat/combat';
import { isTyrant, type FoeId } from '@arcade/boss-battle-rules/combat/foes';
import { SKILLS } from '@arcade/boss-battle-rules/combat/heroes';
import { skillOf } from '@arcade/boss-battle-rules/combat/orders';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { PUZZLE_ROUNDS } from '@arcade/boss-battle-rules/puzzle/levels';
import type { Quest, QuestEvent } from '@arcade/boss-battle-rules/quest/state';
import { riddleAt, triesLeft } from '@arcade/boss-battle-rules/riddle';
import { ROWS } from '@arcade/boss-battle-rules/saga/map';
import { sphinxRiddle } from '@arcade/boss-battle-rules/saga/saga';
import { HERO_NAMES } from '../options';
import type { Text } from '../text/en';
import type { Entry } from '../text/quest-en';

export function foeName(id: FoeId, text: Text): string {
  return isTyrant(id) ? BOSSES[id].name : text.quest.minions[id];
}

/** Twins are told apart by a number. */
export function nameAt({ foes }: Combat, place: number, text: Text): string {
  const { id } = item(foes, place);
  const twins = foes.filter((foe) => foe.id === id);
  return foeName(id, text) + (twins.length > 1 ? `\u00a0${twins.indexOf(item(foes, place)) + 1}` : '');
}

export function actionEntry(hero: Pick<Hero, 'id'>, action: number, { quest }: Text): Entry {
  const skill = skillOf(hero, action);
  if (!skill) return quest.actions.strike;
  const [name, effect] = quest.actions[skill];
  return [name, `${effect} ${quest.rests(SKILLS[skill].wait)}`];
}

export function moveEntry(combat: Combat, foe: Foe, move: Move, { quest }: Text): Entry {
  const [name, effect] = quest.moves[move.kind];
  return [name, effect(forceOf(combat, foe, move))];
}

/** How far a quest has got, in a few words. */
export function progressOf({ phase, combat, played, saga, puzzle }: Quest, text: Text): string {
  // A puzzle fails as soon as one hero falls, although its combat has by then moved on a round.
  const n = phase === 'fallen' || phase === 'lost' ? played.length : combat.round;
  const round = text.round({ n: Math.min(n, saga ? Infinity : PUZZLE_ROUNDS) });
  if (!saga)
    return `${puzzle ? text.quest.level(puzzle.level + 1) : text.modes.lesson.name} · ${round}/${PUZZLE_ROUNDS}`;
  const stop = text.quest.stop(saga.path.length + Number(phase === 'map'), ROWS);
  return phase === 'fight' || phase === 'fallen' ? `${stop} · ${round.replace(' ', '\u00a0')}` : stop;
}

/** Everyone's health, for those who cannot see the bars. */
export function healthReport(combat: Combat, text: Text): string {
  return [
    ...combat.foes.map(({ health }, place) => `${nameAt(combat, place, text)} ${health}`),
    ...combat.heroes.map(({ id, health }) => `${HERO_NAMES[id]} ${health}`),
  ].join(', ');
}

/** What the storyteller says of an event. Empty if nothing. */
export function narrate(event: QuestEvent, { combat, saga }: Quest, text: Text): string {
  const { story, actions, moves, foiled, missed } = text.quest;
  const hero =
    'hero' in event && event.hero !== undefined ? HERO_NAMES[item(combat.heroes, event.hero).id] : '';
  const foe = 'foe' in event && event.foe !== undefined ? nameAt(combat, event.foe, text) : '';
  const leader = combat.foes[0]?.id;
  const voice = leader && isTyrant(leader) ? text.bosses[leader] : undefined;
  switch (event.type) {
    case 'skill':
      return story.skill(hero, actions[event.skill][0], foe);
    case 'damage':
      if (event.amount <= 0) return event.amount < 0 ? story.regains(foe, -event.amount) : story.unmoved(foe);
      return hero ? story.blow(hero, foe, event.amount) : story.damage(foe, event.amount);
    case 'move':
      return story.move(foe, moves[event.kind][0]);
    case 'foiled':
      return story.move(foe, foiled[event.how]);
    case 'hurt':
      return story.hurt(hero, event.amount, event.blocked);
    case 'healed':
    case 'mended':
      return story.regains(hero || foe, event.amount);
    case 'down':
    case 'felled':
      return story.falls(hero || foe);
    case 'wasted':
    case 'spared':
    case 'charmed':
      return story[event.type](hero);
    case 'ambush':
      return voice?.arrival ?? '';
    case 'triumph':
      return voice?.beaten ?? story.triumph;
    case 'rewind':
      return text.story.rewind;
    case 'missed':
      return saga && triesLeft(saga) === 0 ? missed(riddleAt(sphinxRiddle(saga))[1]) : '';
    default:
      return '';
  }
}
