import { formatClock } from '@arcade/shell';
import type { State } from '../rules/state';
import { TICKS_PER_SECOND } from '../rules/tuning';

/** `83456` gives `01:23.45`. */
export function formatTime(milliseconds: number): string {
  return `${formatClock(milliseconds / 1000)}.${String(Math.floor((milliseconds % 1000) / 10)).padStart(2, '0')}`;
}

export const PACE_FIGURES = ['pps', 'kpp', 'faults'] as const;

export function paceOf({
  ticks,
  player: { placed, keys, faults },
}: State): Record<(typeof PACE_FIGURES)[number], string> {
  const ratio = (count: number, per: number): string => (per === 0 ? 0 : count / per).toFixed(2);
  return { pps: ratio(placed * TICKS_PER_SECOND, ticks), kpp: ratio(keys, placed), faults: String(faults) };
}
