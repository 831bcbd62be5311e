import type { Options } from './options';
import type { TetrisRules } from '@arcade/tetris-rules/rules';
import type { Text } from './text/en';

export type KeyAction = 'left' | 'right' | 'soft' | 'drop' | 'cw' | 'ccw' | 'half' | 'hold' | 'undo' | 'hint';
export type Action = KeyAction | 'dragLeft' | 'dragRight';

export interface Tetris extends TetrisRules {
  action: Action;
  text: Text;
  options: Options;
}
