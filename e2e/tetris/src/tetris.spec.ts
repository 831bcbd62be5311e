import { expect, expectAccessible, expectToFit, test } from '@arcade/e2e-shared';
import { packRecording, playWith, Run, wrapParcel } from '@arcade/sim';
import { createBot } from '@arcade/tetris-rules/bot';
import { planMoves } from '@arcade/tetris-rules/planner';
import { rules } from '@arcade/tetris-rules/rules';

const commandsOf = async (game) => (await game.pausedRun()).recording.moves.map(([, command]) => command);

test('arrows, WASD and ZQSD all work at once, in the order pressed', async ({ game }) => {
  await game.start();
  await game.press(
    'ArrowLeft',
    'a',
    'Q',
    'ArrowRight',
    'd',
    'ArrowUp',
    'w',
    'z',
    'ArrowDown',
    's',
    'x',
    'c',
    'Space',
    'Shift',
    'Enter',
  );
  expect((await commandsOf(game)).filter((command) => !command.startsWith('-'))).toEqual(
    '+left +left +left +right +right cw cw cw ccw ccw +soft hold drop hold drop'.split(' '),
  );
});

test('the modern keys are one click from the title', async ({ game, page }) => {
  await game.open();
  await game.press('Shift');
  await page.getByRole('button', { name: 'Modern' }).click();
  await game.press('Enter', 'ArrowDown', 'z', 'x', 'a');
  expect(await commandsOf(game)).toEqual(['+soft', '-soft', 'ccw', 'cw', 'half']);
});

test('F2 and F4 are kept from the browser', async ({ game, page }) => {
  await game.start();
  const reachesBrowser = (key) =>
    page.evaluate(
      (key) =>
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true }),
        ),
      key,
    );
  expect([await reachesBrowser('F2'), await reachesBrowser('F4'), await reachesBrowser('F5')]).toEqual([
    false,
    false,
    true,
  ]);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
});

test('a whole game: ten lines bring level 2, and stacking up ends it', async ({ game, page }) => {
  await game.start('?seed=3');
  const KEYS = { '+left': 'a', '+right': 'd', cw: 'w', ccw: 's', drop: 'Space', hold: 'c' };
  const twin = Run.start(rules, 3, { mode: 'classic', level: 1 });
  while (twin.state.player.lines < 10) {
    const inputs = planMoves(twin.state.player).flatMap((input) =>
      input === 'half' ? ['cw', 'cw'] : [input],
    );
    inputs.forEach((input) => twin.apply(input));
    // One task for each piece, so that a slow machine cannot turn a tap into a hold.
    await page.evaluate(
      (keys) => {
        for (const key of keys) {
          for (const type of ['keydown', 'keyup'])
            document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
        }
      },
      inputs.flatMap((input) => KEYS[input] ?? []),
    );
  }
  await expect(game.stat('level')).toHaveText('2');
  await expect(game.stat('lines')).toHaveText(/^1\d$/);
  expect(Number(await game.stat('score').innerText())).toBeGreaterThan(1000);
  await game.whilePlaying(() => game.press('Space'));
  await expect(page.getByRole('heading', { name: 'Game Over' })).toBeVisible();
  await game.press('F2');
  await expect(game.stat('score')).toHaveText('0');
});

test('gestures act while the finger moves, and buttons hold', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await game.primary.tap();
  await page.touchscreen.tap(300, 400);
  await game.fingers.drag({ x: 200, y: 400 }, { x: 200, y: 300 });
  await game.fingers.up();
  await game.fingers.drag({ x: 200, y: 400 }, { x: 140, y: 405 });
  await game.fingers.cancel();
  const { x, y } = await page.getByRole('button', { name: 'Right' }).boundingBox();
  await game.fingers.down({ x: x + 20, y: y + 20 });
  await page.waitForTimeout(900);
  await game.fingers.cancel();
  expect(await commandsOf(game)).toEqual(['cw', 'hold', '+left', '-left', 'dragLeft', '+right', '-right']);
  expect((await game.pausedRun()).state.player.piece.x).toBeGreaterThanOrEqual(6);
});

test('a tap turns by the side of the well that it lands on, and on a phone the well fills the screen', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await game.primary.tap();
  const { x, width } = await page.locator('.own').boundingBox();
  const middle = x + width / 2;
  expect([width >= 300, middle + 10 < 195]).toEqual([true, true]);
  for (const side of [10, -10]) await game.hesitate().then(() => page.touchscreen.tap(middle + side, 400));
  const sizes = await page
    .locator('.side span')
    .evaluateAll((labels) => labels.map((label) => parseFloat(getComputedStyle(label).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  expect(await commandsOf(game)).toEqual(['cw', 'ccw']);
});

test('a direction held through the countdown, or through a restart, is charged, and a held drop is not', async ({
  game,
  page,
}) => {
  await game.start('?mode=sprint');
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.down(key);
  for (const isRestart of [false, true]) {
    if (isRestart) await game.press('F2');
    await expect(page.locator('.countdown')).toHaveCount(1);
    await expect(page.locator('.countdown')).toHaveCount(0);
    expect(await commandsOf(game)).toEqual(['++right']);
  }
});

test('each stage has a landscape of its own', async ({ game, page }) => {
  const landAt = async (level) => {
    await game.openPaused(Run.start(rules, 3, { mode: 'classic', level }));
    return page.locator('.land').evaluate((land) => {
      const style = getComputedStyle(land);
      return [
        / d='[^']*/.exec(decodeURIComponent(style.getPropertyValue('--far')))[0],
        style.getPropertyValue('--horizon'),
      ];
    });
  };
  const [first, twelfth] = [await landAt(1), await landAt(12)];
  expect(first.map((look, index) => look === twelfth[index])).toEqual([false, false]);
});

test('the theme follows the system until its button is used, even in play', async ({ game, page }) => {
  const isLight = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)) > 128);
  await page.emulateMedia({ colorScheme: 'light' });
  await game.start();
  expect(await isLight()).toBe(true);
  await game.button('theme').click();
  expect([await isLight(), await game.screen()]).toEqual([false, 'playing']);
  await game.open();
  expect(await isLight()).toBe(false);
});

test('the start level applies, and handling changed in a pause applies to the same run', async ({
  game,
  page,
}) => {
  await game.open();
  await page.getByRole('slider', { name: 'Start level' }).fill('4');
  await game.press('Enter');
  await expect(game.stat('level')).toHaveText('4');
  await game.press('p');
  await game.button('settings').click();
  await page.getByRole('slider', { name: 'ARR' }).fill('10');
  const delay = page.getByRole('textbox', { name: 'DAS' });
  for (const [typed, shown] of [
    ['9999', '400'],
    ['fast', '400'],
    [' 95 ms', '95'],
  ]) {
    await delay.fill(typed);
    await delay.blur();
    await expect(delay).toHaveValue(shown);
  }
  await game.press('Escape', 'Escape');
  expect((await game.pausedRun()).state.player.handling).toMatchObject({ delay: 95 * 3, interval: 10 * 3 });
});

for (const mode of ['sprint', 'dig', 'ultra', 'versus']) {
  test(`${mode} plays to a win, with its figures and a board of its own`, async ({ game, page }) => {
    const play = (ticks) =>
      playWith(Run.start(rules, 3, { mode, level: 1, strength: 1 }), createBot(4), ticks);
    const { recording } = play(100_000);
    const [lastTick, lastMove] = recording.moves.at(-1);
    await game.resume(play(lastTick));
    if (lastTick === recording.ticks && lastMove === 'drop') await game.press('Space');
    await expect(page.getByRole('heading', { name: 'Well played!' })).toBeVisible();
    await expectAccessible(page);
    await expectToFit(page);
    await expect(page.locator('.figures dd').first()).toHaveText(/^[1-9]\.\d\d$/);
    await expect(page.locator('[data-result]')).toHaveText(
      ['sprint', 'dig'].includes(mode) ? /^00:\d\d\.\d\d$/ : /^\d+$/,
    );
    expect([
      await game.stored(game.key('scores:classic')),
      (await game.stored(game.key(`scores:${mode}`))).length,
    ]).toEqual([null, 1]);
  });
}

test('a lost duel is played again against the same bot', async ({ game }) => {
  const lost = playWith(Run.start(rules, 3, { mode: 'versus', level: 1, strength: 5 }), () => 'drop', 100);
  await game.open(`#${await wrapParcel('replay', packRecording(lost.recording))}`);
  await expect(game.button('beat')).toHaveText('Play');
  await game.button('beat').click();
  expect((await game.pausedRun()).recording).toMatchObject({ seed: 3, setup: { strength: 5 } });
});

test('a sprint that tops out enters no board', async ({ game }) => {
  await game.start('?mode=sprint');
  await game.whilePlaying(() => game.press('Space'));
  expect(await game.stored(game.key('scores:sprint'))).toBeNull();
});

test('zen undoes, shows a shorter sequence after a fault, and is finished from the pause', async ({
  game,
  page,
}) => {
  await game.openWith({ [game.key('options')]: { finesseTips: true } }, '?mode=zen&seed=7');
  await game.press('Enter', 'ArrowLeft', 'ArrowRight', 'ArrowLeft', 'Space');
  await expect(page.locator('.level-call kbd')).toHaveText(['←']);
  await expect(game.stat('faults')).toHaveText('1');
  await game.press('Backspace');
  await expect(game.stat('score')).toHaveText('0');
  const hint = page.locator('#stage').getByRole('button', { name: 'Hint' });
  await expect(hint).toHaveAttribute('aria-pressed', 'false');
  await game.press('h');
  await expect(hint).toHaveAttribute('aria-pressed', 'true');
  await game.press('Space', 'p');
  await page.getByRole('button', { name: 'Finish' }).click();
  await game.expectScreen('over');
  expect(await game.stored(game.key('scores:zen'))).toHaveLength(1);
});
