import type { Swipe } from '@arcade/input';
import type { OulvicRules } from '@arcade/oulvic-rules/rules';
import type { Text } from './text/en';

export interface Oulvic extends OulvicRules {
  action: Swipe;
  text: Text;
  options: object;
}
