import { shuffled, type Random } from '@arcade/sim';

export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'] as const;

export type Colour = (typeof COLOURS)[number];

/** An order in which no cable is where `order` has it. */
export function tangled(random: Random, order: readonly Colour[]): Colour[] {
  for (;;) {
    const cables = shuffled(random, order);
    if (cables.every((colour, slot) => colour !== order[slot])) return cables;
  }
}
