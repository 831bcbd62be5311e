import type { Options } from './options';
import type { Role } from './rules/fight';
import type { BattleRules } from './rules/rules';
import type { Text } from './text/en';

export interface BossBattle extends BattleRules {
  /** Each action moves one hero to the next stance. */
  action: Role;
  text: Text;
  options: Options;
  progress: undefined;
}
