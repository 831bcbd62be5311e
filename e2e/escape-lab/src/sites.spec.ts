import { doubleTap, expect, expectAccessible, expectToFit, SMALLEST_SCREENS, test } from '@arcade/e2e-shared';
import { createBot } from '@arcade/escape-lab-rules/bot';
import { rules } from '@arcade/escape-lab-rules/rules';
import { playWith, Run } from '@arcade/sim';
import { Player } from './player';
import { atStation, centre, seedWith, withSecondsLeft } from './steps';

const start = (seed, level = 1, site = 'lab') =>
  Run.start(rules, seed, { mode: 'protocol', timed: true, level, site });
const until = (run, stop) => playWith(run, createBot(), 500, stop);
const named = (page, name) => page.locator(`.lab [name=${name}]`);

test('a whole room by touch on the smallest phone, which opens the next place', async ({ game, page }) => {
  const seed = seedWith(1, 'pipes', 'scales', 'wheel');
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(`?mode=protocol&seed=${seed}`);
  await expect(page.getByRole('button', { name: 'Greenhouse, locked' })).toBeDisabled();
  await game.primary.tap();
  const player = new Player(game, start(seed), 'touch');
  await player.playUntil(({ solved }) => solved.length === 1);
  expect((await page.locator('.spots').boundingBox()).height).toBeGreaterThan(568 * 0.6);
  await player.playUntil(({ escaped }) => escaped);
  await game.expectResult();
  await expect(game.primary).toHaveText('On to the greenhouse');
  await game.primary.tap();
  await expect(page.locator('#message')).toContainText('a dark greenhouse');
});

test('the pad opens things, uses tools, sweeps the lamp and works each new station', async ({ game }) => {
  await game.resume(until(start(3), ({ taken }) => taken.length === 2));
  await new Player(
    game,
    until(start(3), ({ taken }) => taken.length === 2),
    'pad',
  ).playUntil(({ lit }) => lit.length === 3);
  await expect(game.page.locator('.journal [data-card]')).toHaveCount(3);
  for (const kind of ['pipes', 'mirrors', 'scales', 'wheel', 'wave']) {
    await game.forget();
    await game.resume(atStation(kind, 1));
    await new Player(game, atStation(kind, 1), 'pad').playUntil(({ solved }) => solved.includes(kind));
    await expect(named(game.page, kind)).toHaveAccessibleName(/done/);
  }
});

test.describe('in French', () => {
  test.use({ locale: 'fr', contextOptions: { reducedMotion: 'reduce' } });

  test('a lit room is accessible, and fits with its longest names', async ({ game, page }) => {
    await game.resume(
      until(start(seedWith(2, 'specimens', 'scales'), 2), ({ solved }) => solved.length === 1),
    );
    await expectAccessible(page);
    await expectToFit(page);
  });

  test('each new station, at its largest, is accessible and fits, and Space and Enter solve it', async ({
    game,
    page,
  }) => {
    for (const kind of ['pipes', 'mirrors', 'scales', 'wheel', 'wave']) {
      await game.forget();
      await game.resume(atStation(kind, 3));
      await expectAccessible(page);
      await expectToFit(page, SMALLEST_SCREENS);
      const player = new Player(game, atStation(kind, 3), 'keyboard');
      await player.playUntil(({ room, dials }) => dials[kind].join() === room[kind].solution.join());
      await game.press('Enter');
      await expect(named(page, kind)).toHaveAccessibleName(/fait/);
    }
  });
});

test('a ring follows a drag round the wheel', async ({ game, page }) => {
  const run = atStation('wheel', 1);
  await game.resume(run);
  const { x, y } = await centre(page.locator('.hub'));
  const reach = (await page.locator('.wheel > svg').boundingBox()).width * 0.42;
  await page.mouse.move(x, y - reach);
  await page.mouse.down();
  for (const degrees of [30, 60, 90, 120])
    await page.mouse.move(
      x + reach * Math.sin((degrees * Math.PI) / 180),
      y - reach * Math.cos((degrees * Math.PI) / 180),
    );
  await page.mouse.up();
  expect((await game.pausedRun()).state.dials.wheel[0]).toBe((run.state.dials.wheel[0] + 2) % 6);
});

test('a tool in hand is tried on what is tapped next, and a double tap on a thing only goes to it', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const run = until(start(5), ({ solved }) => solved.length === 1);
  const [first] = run.state.plan.tools;
  for (const command of [{ go: first.at }, 'open', { take: first.tool }, { go: 'room' }]) run.apply(command);
  expect(first.tool).toBe('key');
  await game.resume(run);
  const tap = (name) => game.hesitate().then(() => named(page, name).tap());
  for (const name of ['key', 'board']) await tap(name);
  await expect(page.locator('#message')).toHaveText('Small key: no use here.');
  for (const name of ['room', 'key', 'toolbox']) await tap(name);
  await expect(page.locator('#message')).toContainText('The padlock drops');
  await expect(named(page, 'key')).toHaveCount(0);
  await tap('room');
  const shut = ['locker', 'desk'].find((prop) => !run.state.opened.includes(prop));
  await doubleTap(game, named(page, shut));
  await expect(named(page, 'open')).toBeVisible();
});

test('on a short phone, a bought hint is in sight', async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.resume(atStation('scales', 3));
  for (const name of ['hints', 'where', 'next', 'next'])
    await game.hesitate().then(() => named(page, name).tap());
  await expect(page.getByRole('log').locator('p')).toHaveCount(3);
  await expect(page.getByRole('log').locator('p').last()).toBeInViewport({ ratio: 0.95 });
});

test('when time runs out, Enter goes on in overtime, and so does a reload', async ({ game, page }) => {
  for (const reloads of [false, true]) {
    await game.forget();
    await game.resume(
      withSecondsLeft(
        until(start(7), ({ solved }) => solved.length === 2),
        1,
      ),
    );
    await game.expectResult();
    if (reloads) await game.open('');
    await game.press('Enter');
    await expect(page.locator('#timer')).toHaveText(/^10:0\d/);
    expect((await game.pausedRun()).state.solved).toHaveLength(2);
    expect(await game.saves()).toHaveLength(1);
  }
});

test('the level shows in play, and so does the whole clock past 100 minutes', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.resume(
    playWith(
      Run.start(rules, 7, { mode: 'protocol', timed: false, level: 3, site: 'lab' }),
      () => undefined,
      60_100,
    ),
  );
  await expect(game.stat('level')).toHaveText('III');
  await expect(game.stat('time')).toHaveText(/^100:1\d$/);
  expect(await game.stat('time').evaluate((clock) => clock.scrollWidth - clock.clientWidth)).toBe(0);
});
