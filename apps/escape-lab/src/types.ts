import type { Options } from './options';
import type { LabRules } from '@arcade/escape-lab-rules/rules';
import type { Text } from './text/en';

export type Action = 'validate' | 'erase' | 'back';

export interface EscapeLab extends LabRules {
  action: Action;
  text: Text;
  options: Options;
}
