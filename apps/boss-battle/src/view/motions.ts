import { animate } from '@arcade/shell';

const shifts = (...points: string[]): string[] =>
  ['0,0', ...points, '0,0'].map((point) => `translate(${point})`);

const MOTIONS = {
  leap: { transform: shifts('-8%,6%', '62%,-84%', '62%,-78%'), offset: [0, 0.15, 0.4, 0.6, 1] },
  lunge: { transform: shifts('0,6%', '0,-40%', '0,-34%'), offset: [0, 0.15, 0.4, 0.6, 1] },
  recoil: { transform: shifts('0,-9%', '0,5%') },
  loom: {
    transform: [
      'none',
      'translateY(-4%) scale(.94)',
      'translateY(9%) scale(1.16)',
      'translateY(6%) scale(1.1)',
      'none',
    ],
    offset: [0, 0.2, 0.4, 0.6, 1],
  },
  flinch: { translate: ['0 0', '-4% 1%', '3% 0', '-1% 0', '0 0'] },
  flash: { filter: ['brightness(1.6)', 'none'] },
  quake: { transform: shifts('0,1.5%', '-1%,-1%', '.5%,0') },
} satisfies Record<string, PropertyIndexedKeyframes>;

export type Motion = keyof typeof MOTIONS;

export function playMotion(element: Element | null, motion: Motion, pace: number, delay = 0): void {
  animate(element, MOTIONS[motion], { duration: 560 / pace, delay: delay / pace });
}
