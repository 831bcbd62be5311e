import { installFromDebian, run } from '@arcade/browser';
import which from 'which';

const PROGRAMS = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth'];
const PACKAGES = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth'];

const missing = (): string[] => PROGRAMS.filter((program) => !which.sync(program, { nothrow: true }));

if (missing().length > 0) installFromDebian('--no-install-recommends', ...PACKAGES);
if (missing().length > 0) {
  console.error(
    `Not on PATH: ${missing().join(', ')}. On Debian: sudo apt-get install ${PACKAGES.join(' ')}`,
  );
  process.exit(1);
}

// Firefox and WebKit have WebGL only with a display.
const display = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'] as const;
const tests = [
  'npx',
  'playwright',
  'test',
  '--config=e2e/shared/src/playwright.config.ts',
  '--workers=1',
  'e2e/engines/',
];
process.exitCode = run(...display, ...tests, ...process.argv.slice(2)) ? 0 : 1;
