import { integer, type Emit } from '@arcade/sim';
import * as v from 'valibot';
import type { LabEvent } from './events';
import { ALARM_SECONDS, TICKS_PER_SECOND, TIME_LIMIT } from './tuning';

/** In ticks. With no limit, it counts up and never runs out. */
export const timerSchema = v.object({ elapsed: integer(), limit: v.nullable(integer(1, TIME_LIMIT)) });

export type Timer = v.InferOutput<typeof timerSchema>;

/** The countdown is part of the run's state, so a run can never have two. */
export function startTimer(timed: boolean): Timer {
  return { elapsed: 0, limit: timed ? TIME_LIMIT : null };
}

export function ticksLeft({ elapsed, limit }: Timer): number {
  return (limit ?? Infinity) - elapsed;
}

export function spend(timer: Timer, ticks: number, emit: Emit<LabEvent>): void {
  timer.elapsed += Math.min(ticks, ticksLeft(timer));
  if (ticksLeft(timer) === 0) emit({ type: 'timeUp' });
}

/** A countdown rounds up, so that it reads zero only when the time is out. */
export function secondsShown(timer: Timer): number {
  return timer.limit === null
    ? Math.floor(timer.elapsed / TICKS_PER_SECOND)
    : Math.ceil(ticksLeft(timer) / TICKS_PER_SECOND);
}

export function isLastMinute(timer: Timer): boolean {
  return ticksLeft(timer) <= ALARM_SECONDS * TICKS_PER_SECOND;
}
