import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { finishPage } from './finish-page.ts';
import { identity } from './identity.ts';
import { slimThree } from './slim-three.ts';
import { unindentMarkup } from './unindent-markup.ts';

// Nx runs this from the folder of the app to build.
const app = basename(process.cwd());
// The arcade stands at the root of the site, where a service worker would also rule over the games.
const isGame = app !== 'arcade';

const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    cacheId: app,
    globPatterns: ['*.{html,png,webmanifest}'],
    ignoreURLParametersMatching: [/.*/],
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
  plugins: [
    slimThree(),
    unindentMarkup(),
    identity(isGame ? `${app}/` : ''),
    viteSingleFile(),
    finishPage(),
    isGame && offline,
  ],
  build: {
    outDir: `../../dist/apps/${app}`,
    emptyOutDir: true,
    target: 'es2022',
    modulePreload: false,
    license: true,
  },
}));
