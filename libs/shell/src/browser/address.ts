import type { Preselection } from '@arcade/flow';
import { MAX_SEED } from '@arcade/sim';

/** Where friends find this page: the address that its host has given, or else its own. From disk it has none. */
export function publicAddress(): string | undefined {
  const given = document.querySelector<HTMLMetaElement>('meta[property="og:url"]')?.content;
  // A path on disk means nothing to a friend, and may name its owner.
  return given ?? (isServed() ? location.origin + location.pathname : undefined);
}

export function isServed(): boolean {
  return location.protocol.startsWith('http');
}

/** What `?mode` and `?seed` ask for, and which of them makes no sense. */
export function readQuery(
  modes: readonly { id: string }[],
): Preselection & { fault?: 'badSeed' | 'badMode' } {
  const query = new URLSearchParams(location.search);
  const mode = query.get('mode')?.trim().toLowerCase();
  const seed = query.get('seed')?.trim();
  const isSeed = seed !== undefined && /^\d+$/.test(seed) && Number(seed) <= MAX_SEED;
  const isMode = modes.some(({ id }) => id === mode);
  return {
    mode: isMode ? mode : undefined,
    seed: isSeed ? Number(seed) : undefined,
    fault: seed && !isSeed ? 'badSeed' : mode && !isMode ? 'badMode' : undefined,
  };
}

/** Opens the daily page, as the home page's links do. */
export const DAILY_FRAGMENT = '#daily';
