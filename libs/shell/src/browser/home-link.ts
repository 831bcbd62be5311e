import type { SiteProfile } from '@arcade/profile';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';

/**
 * The address of the home page, if there is one beside this game. Publishing a game into a site gives its page
 * a `home` link. That alone is not trusted, since the file may have been copied, or the home page left out.
 */
export function findHome({ settings }: SiteProfile): ReadonlySignal<string | undefined> {
  const home = document.querySelector<HTMLLinkElement>('link[rel=home]')?.href;
  const isMissing = signal(false);
  if (home) {
    const icon = new Image();
    icon.onload = () => settings.current.home !== home && settings.change({ home });
    // Offline, the icon cannot be had though the home page can.
    icon.onerror = () => (isMissing.value = navigator.onLine);
    icon.src = new URL('arcade.png', home).href;
  }
  return computed(() => (settings.current.home === home && !isMissing.value ? home : undefined));
}
