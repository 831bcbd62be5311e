import { computed, effect } from '@preact/signals-core';

/** Keeps the screen on while `isWanted`. A pad or a replay gives the browser no sign that someone is there. */
export function stayAwake(isWanted: () => boolean): void {
  const wanted = computed(isWanted);
  effect(() => {
    if (!wanted.value) return undefined;
    const lock = requestLock();
    return () => void lock.then((held) => held?.release());
  });
}

async function requestLock(): Promise<WakeLockSentinel | undefined> {
  try {
    return await navigator.wakeLock.request('screen');
  } catch {
    // Refused on low battery, over plain http, and in a frame without the permission.
    return undefined;
  }
}
