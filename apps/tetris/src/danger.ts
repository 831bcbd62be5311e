import type { Player } from '@arcade/tetris-rules/player';
import { stackHeight } from '@arcade/tetris-rules/well';

const DANGER_HEIGHT = 16;

export function isInDanger({ well }: Player): boolean {
  return stackHeight(well) >= DANGER_HEIGHT;
}
