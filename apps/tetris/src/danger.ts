import type { Player } from './rules/player';
import { stackHeight } from './rules/well';

const DANGER_HEIGHT = 16;

export function isInDanger({ well }: Player): boolean {
  return stackHeight(well) >= DANGER_HEIGHT;
}
