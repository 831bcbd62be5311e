import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { finishPage } from './finish-page.ts';
import { iconsAndPreview, manifestOf, readIdentity } from './identity.ts';

/** The README names them too. */
const OLDEST_BROWSERS = ['chrome111', 'firefox121', 'safari16.4'];

// Nx runs this from the folder of the app to build.
const app = basename(process.cwd());
const identity = readIdentity();
const site = process.env.SITE_URL?.replace(/\/?$/, '/');
// The arcade stands at the root of the site, and each game in a folder of its own.
const address = process.env.SITE_URL && (app === 'arcade' ? site : `${site ?? ''}${app}/`);

const offline = VitePWA({
  injectRegister: false,
  manifest: manifestOf(identity),
  includeManifestIcons: false,
  workbox: {
    cacheId: app,
    globPatterns: ['*.{html,png}'],
    ignoreURLParametersMatching: [/.*/],
    // The arcade's worker also sees requests for the games below it, and must leave them alone.
    navigateFallback: null,
    // By default our files pass for content-hashed ones, which are never fetched again.
    dontCacheBustURLsMatching: /^$/,
    inlineWorkboxRuntime: true,
    // The clean-up matches caches by address, and could take another game's.
    cleanupOutdatedCaches: false,
    // Safe in mid-run: an open page loads nothing more, so it meets the update only when it is next opened.
    skipWaiting: true,
    clientsClaim: true,
  },
});

export default defineConfig(({ command }) => ({
  logLevel: command === 'build' ? 'warn' : 'info',
  plugins: [iconsAndPreview(identity, address), viteSingleFile(), finishPage(), offline],
  build: {
    outDir: `../../dist/apps/${app}`,
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    modulePreload: false,
    license: true,
  },
}));
