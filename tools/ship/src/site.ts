import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILDS } from '@arcade/browser';
import { parse } from 'node-html-parser';

/** The app that is the site's front page. */
export const FRONT_PAGE = 'arcade';

/** Contents by path. */
export type Files = Record<string, Buffer>;

export function buildOf(app: string): Files {
  // Sorted, which puts sw.js after the files that it caches.
  const names = readdirSync(join(BUILDS, app)).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(BUILDS, app, name))]));
}

/** An app's share of the site: a folder of its own, or the root for the front page. */
export function siteFilesOf(app: string): Files {
  const { 'index.html': html, ...others } = buildOf(app);
  const page = parse(String(html), { comment: true });
  if (app === FRONT_PAGE) {
    // It is built beside the games, and published one level above them.
    page.querySelector('meta[name=games]')?.setAttribute('content', './');
    // A game asks for this picture to learn that its home page is there.
    const beacon = readFileSync(join(BUILDS, app, 'icon-192.png'));
    return { 'arcade.png': beacon, 'index.html': Buffer.from(page.toString()), ...others };
  }
  page.querySelector('head')?.insertAdjacentHTML('beforeend', '<link rel="home" href="../index.html">');
  const files = Object.entries({ 'index.html': Buffer.from(page.toString()), ...others });
  return Object.fromEntries(files.map(([name, bytes]) => [`${app}/${name}`, bytes]));
}

export function wholeSite(): Files {
  return Object.fromEntries(readdirSync(BUILDS).flatMap((app) => Object.entries(siteFilesOf(app))));
}

/** Deletes nothing: a build's file names never change, so none goes stale. */
export function writeFiles(folder: string, files: Files): void {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
