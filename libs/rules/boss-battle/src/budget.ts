import { item } from '@arcade/sim';
import { TOTALS } from './tuning';

export const STATS = ['health', 'attack'] as const;
export type Stat = (typeof STATS)[number];

/** Points to share between the three heroes, and how few and how many each may get. */
export interface Budget {
  total: number;
  min: number;
  max: number;
}

export const BUDGETS: Record<'classic' | 'legend', Record<Stat, Budget>> = {
  classic: {
    health: { total: TOTALS.health, min: 1, max: TOTALS.health - 2 },
    attack: { total: TOTALS.attack, min: 0, max: TOTALS.attack },
  },
  // Narrower, or one giant and two decoys would be the only party worth raising.
  legend: {
    health: { total: TOTALS.health, min: 30, max: 70 },
    attack: { total: TOTALS.attack, min: 20, max: 60 },
  },
};

export function sum(shares: readonly number[]): number {
  return shares.reduce((total, share) => total + share, 0);
}

export function evenShares({ total }: Budget): number[] {
  return [total / 3, total / 3, total / 3];
}

export function isSpent(shares: readonly number[], { total, min, max }: Budget): boolean {
  return (
    shares.length === 3 &&
    sum(shares) === total &&
    shares.every((n) => Number.isInteger(n) && n >= min && n <= max)
  );
}

/**
 * Sets one share, and keeps the total by changing the others, last hero first.
 * Setting the first hero and then the second therefore reaches any split.
 */
export function reshare(
  shares: readonly number[],
  index: number,
  wanted: number,
  { total, min, max }: Budget,
): number[] {
  const allowed = (share: number): number => Math.max(min, Math.min(max, share));
  const result = shares.with(index, allowed(wanted));
  for (const other of [2, 1, 0])
    if (other !== index) result[other] = allowed(item(result, other) + total - sum(result));
  return result;
}
