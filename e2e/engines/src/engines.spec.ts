import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILDS, serve } from '@arcade/browser';
import { openParcel, replay, wrapParcel } from '@arcade/sim';
import { expect, test } from '@playwright/test';
import { ENGINES } from './engines';

const rulesFolder = (game) => join(BUILDS, '../../apps', game, 'src/rules');
const GAMES = readdirSync(BUILDS).filter((app) => existsSync(rulesFolder(app)));

const SCREEN = 'document.documentElement.dataset.screen';
const WATCH_ERRORS = `(window.faults = [], addEventListener('error', (event) => faults.push(event.message)),
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason))), true)`;

for (const [name, launch] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    let engine;
    let site;
    let visits = 0;
    test.beforeAll(async () => {
      site = await serve(BUILDS);
      engine = await launch();
    });
    test.afterAll(async () => {
      site.close();
      await engine.close();
    });

    const expectScreen = (screen) => expect.poll(() => engine.evaluate(SCREEN)).toMatch(screen);
    const fromDisk = (game) => pathToFileURL(join(BUILDS, game, 'index.html')).href;

    for (const game of GAMES) {
      for (const protocol of ['file', 'http']) {
        test(`${game} plays over ${protocol}, and what it records replays the same in Node`, async () => {
          const seed = ++visits;
          await engine.open(
            `${protocol === 'file' ? fromDisk(game) : `${site.url}${game}/`}?mode=classic&lang=en&seed=${seed}`,
          );
          await expectScreen('title');
          await engine.evaluate(WATCH_ERRORS);
          await engine.press('Enter');
          await expectScreen(/setup|playing/);
          if ((await engine.evaluate(SCREEN)) === 'setup') await engine.press('Enter');
          await expectScreen('playing');
          for (const key of ['Space', 'ArrowLeft', 'Space', 'ArrowRight', 'Space', 'Escape'])
            await engine.press(key);
          await expectScreen('paused');
          expect(await engine.evaluate('faults')).toEqual([]);

          const { state, recording } = JSON.parse(
            await engine.evaluate(`localStorage['${game}:v1:save:classic']`),
          );
          const { rules } = await import(join(rulesFolder(game), 'rules.ts'));
          expect([recording.seed, recording.moves.length > 0]).toEqual([seed, true]);
          expect(JSON.parse(JSON.stringify(replay(rules, recording).state))).toEqual(state);
        });
      }

      test(`${game} gives the pinned run of each mode the result that it has in Node`, async () => {
        const folder = join(rulesFolder(game), 'recordings');
        for (const file of readdirSync(folder)) {
          const { content } = await openParcel(readFileSync(join(folder, file), 'utf8'));
          // The claimed result is left out, so the page has only its own to show.
          await engine.open(
            `${fromDisk(game)}?visit=${++visits}#${await wrapParcel('replay', { ...content, result: undefined })}`,
          );
          await expectScreen('replay');
          expect(await engine.evaluate(`document.querySelector('[data-score]').dataset.score`), file).toBe(
            String(content.result.score),
          );
        }
      });
    }
  });
}
