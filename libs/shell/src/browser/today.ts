import { dayAt } from '@arcade/sim';
import { signal, type ReadonlySignal } from '@preact/signals-core';

/** A timer stands still while a device sleeps, so it is never trusted for longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** The player's calendar day, which turns at their midnight. */
export function watchToday(): ReadonlySignal<string> {
  const today = signal(dayAt(Date.now()));
  const look = (): string => (today.value = dayAt(Date.now()));
  const lookLater = (): void => {
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    setTimeout(() => (look(), lookLater()), Math.min(untilMidnight, LONGEST_WAIT_MS));
  };
  lookLater();
  document.addEventListener('visibilitychange', look);
  return today;
}
