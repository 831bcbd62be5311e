import type { ProfilePorts } from '@arcade/profile';
import type { Trouble } from '@arcade/scores';
import { signal } from '@preact/signals-core';

/** `onTrouble` hears of each kind of trouble once, and later: it can arise while the page is being drawn. */
export function browserPorts(onTrouble: (trouble: Trouble) => void): ProfilePorts {
  const reported = new Set<Trouble>();
  return {
    disk: () => localStorage,
    now: () => Date.now(),
    onTrouble(trouble) {
      if (!reported.has(trouble)) queueMicrotask(() => onTrouble(trouble));
      reported.add(trouble);
    },
  };
}

/** A page that the browser froze, as when it was left by a link, hears of nothing that was stored meanwhile. */
export function onStorageChange(callback: () => void): void {
  addEventListener('storage', callback);
  addEventListener('pageshow', ({ persisted }) => persisted && callback());
}

/** Whether the browser has promised to keep this site's data. Without that, it may erase it to free space, or after a week. */
export class Persistence {
  private readonly isPromised = signal<boolean | undefined>(undefined);
  private hasAsked = false;

  /** Unknown until `check` or `request` has had its answer. */
  get isKept(): boolean | undefined {
    return this.isPromised.value;
  }

  check(): void {
    void this.ask('persisted');
  }

  /** Once a visit, and only when there is something to keep, since Firefox puts the question to the player. */
  request(): void {
    if (!this.hasAsked) void this.ask('persist');
    this.hasAsked = true;
  }

  private async ask(question: 'persist' | 'persisted'): Promise<void> {
    try {
      this.isPromised.value = await navigator.storage[question]();
    } catch {
      // Over plain http there is no way to ask.
      this.isPromised.value = false;
    }
  }
}
