import { isServed } from './address';

/** Long enough after the load that installing takes nothing from the start of play. */
const DELAY_MS = 1000;

/** Lets the page be installed, and played offline, as also the pages in `otherFolders`. It works only over http(s). */
export function offerInstall(otherFolders: string[] = []): void {
  if (!isServed() || import.meta.env.DEV) return;
  setTimeout(() => {
    for (const [rel, href] of [
      ['manifest', 'manifest.webmanifest'],
      ['apple-touch-icon', 'icon-192.png'],
    ]) {
      document.head.append(Object.assign(document.createElement('link'), { rel, href }));
    }
    // Refused in a sandboxed iframe, on plain http, or where index.html was copied alone. It works all the same.
    for (const folder of ['', ...otherFolders]) register(folder).catch(() => undefined);
  }, DELAY_MS);
}

async function register(folder: string): Promise<void> {
  await navigator.serviceWorker.register(`${folder}sw.js`);
}
