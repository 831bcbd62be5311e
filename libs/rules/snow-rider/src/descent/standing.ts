import type { State } from '../state';
import { TICKS_PER_SECOND } from '../tuning';
import { layoutOf } from './layout';

export interface Standing {
  /** From 1. */
  position: number;
  /** Seconds behind the rider just ahead or, for the leader, below zero: ahead of the second. */
  gap: number;
}

/** A rival's `finalTime` is known if it is a recording. */
export interface Rival {
  state: State;
  finalTime?: number;
}

/** Where a rider stands among others. On the way, metres are turned into seconds at the mountain's cruising speed. */
export function standingOf(own: State, rivals: readonly Rival[]): Standing {
  const time = own.descent?.time ?? null;
  const { mountain, length } = layoutOf(own.descent?.course ?? 1, own.seed);
  const behind = rivals.map(({ state, finalTime }) => {
    const theirs = state.descent?.time ?? (time === null ? undefined : finalTime);
    if (time !== null && theirs !== undefined) return (time - theirs) / 1000;
    const since = theirs === undefined ? 0 : own.ticks / TICKS_PER_SECOND - theirs / 1000;
    return since + (Math.min(length, state.sled.z) - Math.min(length, own.sled.z)) / mountain.cruise;
  });
  const ahead = behind.filter((seconds) => seconds > 0);
  return { position: ahead.length + 1, gap: ahead.length > 0 ? Math.min(...ahead) : Math.max(...behind) };
}
