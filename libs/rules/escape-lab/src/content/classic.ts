import type { Colour } from '../cables';
import type { Circuit } from '../circuit';

/** (A AND B) OR (C AND NOT D) */
export const CIRCUIT: Circuit = {
  gate: 'or',
  feeds: [
    { gate: 'and', feeds: [{ input: 0 }, { input: 1 }] },
    { gate: 'and', feeds: [{ input: 2 }, { input: 3, not: true }] },
  ],
};

export const CODE = '72491';

export const CABLE_ORDER: readonly Colour[] = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'];
