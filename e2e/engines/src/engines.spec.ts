import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { BUILDS, serve } from '@arcade/browser';
import { modesOf, pinnedRun, savesIn } from '@arcade/e2e-shared';
import { linkTo, playWith, replay, Run } from '@arcade/sim';
import { expect, test } from '@playwright/test';
import { ENGINES } from './engines';

const GAMES = readdirSync(join(BUILDS, '../../libs/rules'));
const SCREEN = 'document.documentElement.dataset.screen';
const WATCH_ERRORS = `(window.faults = [],
  addEventListener('error', (event) => faults.push(event.message)),
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason))), true)`;
// So that no run can end between two commands, however slow the machine.
const SLOW_MOTION = `((request) => (window.requestAnimationFrame = (callback) => request((time) => callback(time / 8)), true))(requestAnimationFrame)`;
const asJson = (value) => JSON.parse(JSON.stringify(value));

const engines = {};
let site;
let visits = 0;

test.beforeAll(async () => {
  site = await serve(BUILDS);
  for (const [name, launch] of Object.entries(ENGINES)) engines[name] = await launch();
});
test.afterAll(async () => {
  site.close();
  for (const engine of Object.values(engines)) await engine.close();
});

/** The count makes each address new, so that it is loaded afresh. */
function addressOf(game, protocol, rest) {
  const page =
    protocol === 'file' ? pathToFileURL(join(BUILDS, game, 'index.html')).href : `${site.url}${game}/`;
  return `${page}?visit=${++visits}&lang=en${rest}`;
}

const expectScreen = (engine, screen) => expect.poll(() => engine.evaluate(SCREEN)).toMatch(screen);

/** Starts a run from the title, plays a little and pauses. Gives the save. */
async function playIn(engine, game, mode, protocol, seed) {
  await engine.open(addressOf(game, protocol, `&mode=${mode}&seed=${seed}`));
  await expectScreen(engine, 'title');
  await engine.evaluate(WATCH_ERRORS);
  await engine.evaluate(SLOW_MOTION);
  await engine.press('Enter');
  await expectScreen(engine, /setup|playing/);
  if ((await engine.evaluate(SCREEN)) === 'setup') await engine.press('Enter');
  await expectScreen(engine, 'playing');
  await expect.poll(() => engine.evaluate(`document.querySelector('.countdown') === null`)).toBe(true);
  // Longer than the guard against a second tap on Start.
  await setTimeout(500);
  // The 5 is the first thing that Boss Battle's lesson asks for.
  for (const key of ['5', 'Space', 'ArrowLeft', 'Space', 'ArrowRight', 'Space', 'Escape'])
    await engine.press(key);
  await expectScreen(engine, 'paused');
  expect(await engine.evaluate('faults')).toEqual([]);
  const [save] = await savesIn(
    game,
    JSON.parse(await engine.evaluate('JSON.stringify({ ...localStorage })')),
  );
  expect([save.recording.seed, save.recording.moves.length > 0]).toEqual([seed, true]);
  return save;
}

/** The claimed result is left out of the link, so the page has only its own to show. */
async function scoreIn(engine, recording, protocol) {
  const link = await linkTo({ ...recording, result: undefined });
  await engine.open(addressOf(recording.game, protocol, `#${link}`));
  await expectScreen(engine, 'replay');
  const score = await engine.evaluate(`document.querySelector('[data-score]').dataset.score`);
  // Or its picture would take the machine from the other two.
  await engine.open('about:blank');
  return Number(score);
}

for (const game of GAMES) {
  for (const [index, mode] of modesOf(game).entries()) {
    // Every game has two modes or more, so each engine opens each game both ways.
    const protocol = index % 2 === 0 ? 'file' : 'http';

    test(`${game} ${mode} plays over ${protocol}, and what one engine records, the next replays`, async () => {
      const { rules } = await import(`@arcade/${game}-rules/rules`);
      const { createBot } = await import(`@arcade/${game}-rules/bot`);
      const names = Object.keys(engines);
      for (const [turn, name] of names.entries()) {
        await test.step(name, async () => {
          const save = await playIn(engines[name], game, mode, protocol, turn + 1);
          expect(asJson(replay(rules, save.recording).state)).toEqual(save.state);

          // Only a finished run has a link. The bot adds a long stretch, in which any difference would grow.
          const run = playWith(new Run(rules, save), createBot(), 3600);
          // A mode that ends only when asked to has that request as the last move of its pinned run.
          run.apply((await pinnedRun(rules, mode)).moves.at(-1)[1]);
          playWith(run, () => undefined, 100_000);
          const next = engines[names[(turn + 1) % names.length]];
          expect(await scoreIn(next, run.recording, protocol)).toBe(run.outcome.score);
        });
      }
    });
  }
}
