import { stepsOpen, type Awards } from '@arcade/sim';
import { RIVALS } from '@arcade/tetris-rules/rivals';
import type { Options } from './options';

/** The rival that the player has chosen, unless it is not open yet, as after importing someone's settings. */
export function chosenRung({ rung }: Options, awards: Awards): number {
  const chain = RIVALS.map(({ id }) => id);
  return Math.min(rung, stepsOpen(awards, chain));
}
