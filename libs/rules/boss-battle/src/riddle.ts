import { item, type Language } from '@arcade/sim';
import type { BossId } from './content/bosses';
import type { Riddle } from './content/riddle-book';
import { RIDDLES } from './content/riddles';
import type { State } from './state';
import { RIDDLE_TRIES } from './tuning';

export interface RiddleId {
  language: Language;
  boss: BossId;
  index: number;
}

export function riddleAt({ language, boss, index }: RiddleId): Riddle {
  return item(RIDDLES[language][boss], index);
}

export function riddleIdOf({ language, fight, riddle }: State): RiddleId {
  return { language, boss: fight.boss.id, index: riddle.index };
}

export function riddleOf(state: State): Riddle {
  return riddleAt(riddleIdOf(state));
}

export function triesLeft({ riddle }: { riddle: { wrong: readonly string[] } }): number {
  return RIDDLE_TRIES - riddle.wrong.length;
}
