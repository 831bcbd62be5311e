import { stationsOf, type Chapter } from '@arcade/escape-lab-rules/chapter-state';
import type { Kind } from '@arcade/escape-lab-rules/content/devices';

export interface Password {
  /** Both wings know it by this, whatever the order in which their stations are solved. */
  number: number;
  glyphs: string;
}

/** In the order in which they were earned. */
export function passwordsEarned(state: Chapter): Password[] {
  return state.solved.flatMap((station) => {
    const turn = stationsOf(state).indexOf(station);
    const glyphs = state.duo?.link.ours.passwords[turn];
    return glyphs ? [{ number: turn + 1, glyphs }] : [];
  });
}

/** The number of the partner's password that opens a station. */
export function lockNumber(state: Chapter, station: Kind): number {
  return stationsOf(state).indexOf(station);
}
