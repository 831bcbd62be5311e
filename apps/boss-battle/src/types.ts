import type { Options } from './options';
import type { Role } from '@arcade/boss-battle-rules/fight';
import type { BattleRules } from '@arcade/boss-battle-rules/rules';
import type { Text } from './text/en';

export interface BossBattle extends BattleRules {
  /** Each action moves one hero to the next stance. */
  action: Role;
  text: Text;
  options: Options;
}
