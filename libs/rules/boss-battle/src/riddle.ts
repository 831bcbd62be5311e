import { item } from '@arcade/sim';
import type { Riddle } from './content/riddle-book';
import { RIDDLES } from './content/riddles';
import type { State } from './state';
import { RIDDLE_TRIES } from './tuning';

export function riddleOf({ language, fight, riddle }: State): Riddle {
  return item(RIDDLES[language][fight.boss.id], riddle.index);
}

export function triesLeft({ riddle }: State): number {
  return RIDDLE_TRIES - riddle.wrong.length;
}
