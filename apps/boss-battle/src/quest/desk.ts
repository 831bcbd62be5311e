import type { Host } from '@arcade/shell';
import type { Quest } from '@arcade/boss-battle-rules/quest/state';
import type { Text } from '../text/en';
import type { Entry } from '../text/quest-en';
import type { BossBattle } from '../types';
import type { Preview } from './preview';

/** What the player is pointing at, which is no part of the run. */
export interface Attention {
  /** The hero whom a press on a foe will aim. */
  hero?: number;
  /** The line of explanation. It is a function so that it follows a change of language. */
  tip?: (text: Text) => Entry;
  /** What that line is about: one of a foe's moves, or one of the party's relics. */
  reading?: { foe?: number; ahead?: number; relic?: number };
}

/** All that the parts of a quest's picture are drawn from. */
export interface Desk {
  host: Host<BossBattle>;
  quest: Quest;
  attention: Attention;
  attend: (change: Attention) => void;
  /** Absent unless a round is being planned. */
  preview?: Preview;
  /** Given while a round is being shown. */
  skip?: () => void;
  /** In a saga's lost combat, once the search has ended: the latest round proved winnable, or 0. */
  lastChance?: number;
}
