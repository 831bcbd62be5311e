import { layoutOf } from '@arcade/snow-rider-rules/descent/layout';
import type { State } from '@arcade/snow-rider-rules/state';

/** The first course has a step for each of its first parts. Its words come this many metres before the part does. */
const STEPS = 10;
const NOTICE_METRES = 22;

export function lessonStep({ mode, descent, sled }: State): number | undefined {
  if (mode !== 'courses' || descent?.course !== 1) return undefined;
  const step = Math.max(
    0,
    layoutOf(1, 0).parts.findLastIndex(({ z }) => z - NOTICE_METRES <= sled.z),
  );
  return step < STEPS ? step : undefined;
}
