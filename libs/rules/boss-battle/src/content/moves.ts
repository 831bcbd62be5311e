import type { BossId } from './bosses';

const COMMON = ['hit', 'sweep', 'charge', 'exposed', 'shell'] as const;
export const MOVES = [...COMMON, 'eye', 'reversal', 'charm'] as const;
export type Move = (typeof MOVES)[number];

/** How each boss fights in Legend. Its deck is shuffled and dealt, one move a round, again and again. */
export const STYLES: Record<BossId, { attack: number; signature: Move; deck: Move[] }> = {
  sauron: { attack: 64, signature: 'eye', deck: ['eye', ...COMMON] },
  chronos: {
    attack: 66,
    signature: 'reversal',
    deck: ['reversal', 'reversal', 'reversal', 'charge', 'shell', 'shell', ...COMMON],
  },
  lilith: { attack: 62, signature: 'charm', deck: ['charm', 'shell', ...COMMON] },
};
