import { formatDecimal, type Language } from '@arcade/sim';
import { garbageRows } from '@arcade/tetris-rules/modes';
import type { Player } from '@arcade/tetris-rules/player';
import type { State } from '@arcade/tetris-rules/state';
import { DIG_ROWS, SPRINT_LINES, TICKS_PER_SECOND } from '@arcade/tetris-rules/tuning';

/** In a sprint or a dig, the rows still to clear. */
export function raceOf(state: State): { left: number; goal: number } {
  return state.mode === 'dig'
    ? { left: garbageRows(state), goal: DIG_ROWS }
    : { left: Math.max(0, SPRINT_LINES - state.player.lines), goal: SPRINT_LINES };
}

export function attackPerMinute({ attack = 0 }: Player, ticks: number): number {
  return ticks === 0 ? 0 : Math.round((attack * 60 * TICKS_PER_SECOND) / ticks);
}

export const PACE_FIGURES = ['pps', 'kpp', 'faults'] as const;

export function paceOf(
  { ticks, player: { placed, keys, faults } }: State,
  language: Language,
): Record<(typeof PACE_FIGURES)[number], string> {
  const ratio = (count: number, per: number): string => formatDecimal(per === 0 ? 0 : count / per, language);
  return { pps: ratio(placed * TICKS_PER_SECOND, ticks), kpp: ratio(keys, placed), faults: String(faults) };
}
