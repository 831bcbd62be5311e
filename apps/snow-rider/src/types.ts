import type { SnowRules } from '@arcade/snow-rider-rules/rules';
import type { Text } from './text/en';

export type Action = 'left' | 'right' | 'jump';

export interface SnowRider extends SnowRules {
  action: Action;
  text: Text;
  options: { sled: number; course: number };
}
