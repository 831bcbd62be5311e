import { Driver, Ear, expect, expectPlaying, inPlainBrowser } from '@arcade/e2e-shared';
import { expectPage, midRun, test } from './runs';

test('the address picks the seed and the language, and a bad seed is explained', async ({ game }) => {
  await game.start('?seed=12345&mode=Classic&lang=fr');
  expect((await game.pausedRun()).recording.seed).toBe(12345);
  await expect(game.primary).toHaveText('Reprendre');
  await game.open('?seed=twelve');
  await expect(game.notice).toContainText('whole number');
});

test('a real change of tab saves the run, which comes back paused', ({ game: { id } }) =>
  inPlainBrowser(async (context) => {
    const page = await context.newPage();
    const game = new Driver(page, id);
    const isHidden = () => page.evaluate(() => document.hidden);
    // With no `blur`, which a phone may not send, it is the hiding alone that must pause.
    await page.addInitScript(() => addEventListener('blur', (event) => event.stopImmediatePropagation()));
    await game.start('?seed=31');
    await context.newPage();
    await expect.poll(isHidden).toBe(true);
    expect(await game.saves()).toMatchObject([{ recording: { seed: 31 } }]);
    await page.bringToFront();
    await expect.poll(isHidden).toBe(false);
    expect(await game.screen()).toBe('paused');
  }));

test('half a second is 30 ticks at any refresh rate, and a stall adds a tenth at most', async ({
  game,
  page,
}) => {
  await game.openPaused(midRun());
  /** Resumes, shows frames this far apart, and pauses. */
  const ticksOver = async (gaps: number[]): Promise<number> => {
    const before = (await game.pausedRun()).recording.ticks;
    await page.evaluate((milliseconds) => {
      let next: FrameRequestCallback | undefined;
      let time = 0;
      const toggle = (): boolean =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F4', code: 'F4', bubbles: true }));
      window.requestAnimationFrame = (callback) => ((next = callback), 0);
      toggle();
      for (const gap of [0, ...milliseconds]) next?.((time += gap));
      toggle();
    }, gaps);
    return (await game.pausedRun()).recording.ticks - before;
  };
  await page.setViewportSize({ width: 320, height: 200 });
  for (const hertz of [30, 144, 240])
    expect(await ticksOver(Array<number>(hertz / 2).fill(1000 / hertz))).toBe(30);
  expect(await ticksOver([30_000])).toBe(6);
});

test('audio starts as a finger lifts, stops while paused, and comes back after an interruption', async ({
  game,
  page,
}) => {
  const ear = new Ear(page);
  await ear.listen();
  await game.openSaved(midRun());
  await game.fingers.down({ x: 5, y: 5 });
  expect(await ear.state()).toBe('none');
  await game.fingers.up();
  await expect.poll(ear.state).toBe('running');
  await game.press('Enter', 'F4');
  await expect.poll(ear.state).toBe('suspended');
  await game.press('F4');
  await expect.poll(ear.state).toBe('running');
  await ear.interrupt();
  await game.press('F9');
  await expect.poll(ear.state).toBe('running');
});

test('without audio it plays on', async ({ game, page }) => {
  await page.addInitScript('delete window.AudioContext');
  await game.open();
  await game.press('Enter');
  await expectPlaying(game);
});

test('Back closes a page, pauses play, goes to the title, and only then leaves', async ({ game, page }) => {
  await page.goto('data:text/html,before');
  await game.start();
  await game.press('Space', 'F4');
  await game.choose('settings');
  await page.goBack();
  await expectPage(game, '');
  await game.choose('pause');
  for (const screen of ['paused', 'title']) {
    await page.goBack();
    await game.expectScreen(screen);
  }
  await expect(game.primary).toHaveText('Resume');
  await page.goBack();
  await expect(page.locator('body')).toHaveText('before');
});

test('after a browser has translated the page, figures and words still change', async ({ game, page }) => {
  await game.start();
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(
        (each) => each.data.trim() && !each.parentElement.closest('[translate=no], script, style'),
      ))
        text.replaceWith(
          Object.assign(document.createElement('font'), { innerHTML: `<font>${text.data}</font>` }),
        );
    });
  await translate();
  await game.press('Space');
  await expect(game.stat('score')).toHaveText(/^[1-9]\d$/);
  await game.press('F4');
  await game.choose('menu');
  await translate();
  await page.getByRole('button', { name: 'Sprint' }).press('Enter');
  await expect(page.locator('.about')).toContainText('Forty lines');
  await page.getByRole('button', { name: 'Classic', exact: true }).press('Enter');
  await expect(game.primary).toHaveText('Resume');
});

test('under forced colours, a chosen option stands out and the well keeps its colours', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.openPaused(midRun());
  await page.addStyleTag({ content: '#overlay { visibility: hidden }' });
  const well = () => page.locator('#stage canvas').first().screenshot();
  const ordinary = await well();
  await page.emulateMedia({ forcedColors: 'active' });
  expect((await well()).equals(ordinary)).toBe(true);

  await game.open();
  const background = (pressed) =>
    page
      .locator(`.modes [aria-pressed=${pressed}]`)
      .first()
      .evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await background(true)).not.toBe(await background(false));
});

test('the screen is kept awake in play, and only then', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = () => (window.locks++, Promise.resolve({ release: () => window.locks-- }));
  });
  await game.open();
  expect(await page.evaluate('locks')).toBe(0);
  for (const locks of [1, 0, 1]) {
    await game.pad.press('start');
    await expect.poll(() => page.evaluate('locks')).toBe(locks);
  }
});

test('a button goes to full screen and back', async ({ game, page }) => {
  await game.open();
  for (const isFull of [true, false]) {
    await game.choose('fullscreen');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
});
