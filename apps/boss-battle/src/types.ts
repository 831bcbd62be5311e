import type { Role } from '@arcade/boss-battle-rules/fight';
import type { BattleRules } from '@arcade/boss-battle-rules/rules';
import type { Options } from './options';
import type { Text } from './text/en';

export const AIMS = ['firstAim', 'secondAim', 'thirdAim'] as const;

export interface BossBattle extends BattleRules {
  /** A role moves the hero in that place to their next stance or action, and an aim to their next target. */
  action: Role | (typeof AIMS)[number];
  text: Text;
  options: Options;
}
