import { PERCENT } from './tuning';

export type Factor = keyof typeof PERCENT;

/** Multiplies as whole numbers and rounds half up, once: in floats, 18 × 1.2 × 1.25 falls short of 27. */
export function scaled(base: number, factors: readonly Factor[]): number {
  let numerator = base;
  let denominator = 1;
  for (const factor of factors) {
    numerator *= PERCENT[factor];
    denominator *= 100;
  }
  return Math.floor((numerator + denominator / 2) / denominator);
}

export function isParried(factors: readonly Factor[]): boolean {
  return factors.some((factor) => factor === 'defence' || factor === 'guard');
}

/** Whether something besides a stance made the blow stronger. */
export function isMighty(factors: readonly Factor[]): boolean {
  return factors.some((factor) => factor !== 'attack' && PERCENT[factor] > 100);
}
