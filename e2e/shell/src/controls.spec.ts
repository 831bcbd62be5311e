import { bind, expect, expectPlaying } from '@arcade/e2e-shared';
import { almostOver, BOARD, finish, midRun, reachResult, test } from './runs';

const PAGES = ['settings', 'scores', 'daily', 'data'];

async function tabTo(game, control) {
  const hasFocus = () => control.evaluate((element) => element.matches(':focus'));
  for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) await game.press('Tab');
  await expect(control).toBeFocused();
}

/** The commands that a run takes in while `act` is done. */
async function commandsFrom(game, act) {
  await game.start(`?seed=${Date.now() % 1e9}`);
  await act();
  return (await game.pausedRun()).recording.moves.map(([, command]) => command);
}

test('the keyboard reaches each page of the title, with a focus that shows', async ({ game, page }) => {
  await game.open();
  for (const name of PAGES) {
    await tabTo(game, game.button(name));
    await expect(game.button(name)).toHaveCSS('outline-style', 'solid');
    await game.press('Enter');
    await expect(page.locator('html')).toHaveAttribute('data-page', name);
    await game.press('Escape');
    await expect(game.button(name)).toBeFocused();
  }
});

test('the pad reaches each page of the title, comes back, pauses and resumes', async ({ game }) => {
  await game.open();
  for (const name of PAGES) {
    await game.pad.choose(game.button(name));
    await expect(game.page.locator('html')).toHaveAttribute('data-page', name);
    await game.pad.press('b');
    await expect(game.button(name)).toBeFocused();
  }
  await game.pad.press('start');
  await expectPlaying(game);
  for (const screen of ['paused', 'playing']) {
    await game.pad.press('start');
    await game.expectScreen(screen);
  }
});

test('a key held or mashed at the end does not restart, and a fresh press does', async ({ game, page }) => {
  await game.resume(almostOver());
  // From inside the page, so that the presses follow the screen however slow the machine is.
  const mashed = page.evaluate(
    () =>
      new Promise((resolve) => {
        const html = document.documentElement;
        new MutationObserver((_records, observer) => {
          if (html.dataset.screen !== 'over') return;
          observer.disconnect();
          for (let press = 0; press < 5; press++)
            document.querySelector<HTMLElement>('[data-primary]')?.click();
          resolve(html.dataset.screen);
        }).observe(html, { attributes: true });
      }),
  );
  await page.keyboard.down('NumpadEnter');
  await finish(game);
  expect(await mashed).toBe('over');
  await game.expectResult();
  await page.keyboard.down('NumpadEnter');
  expect(await game.screen()).toBe('over');
  await page.keyboard.up('NumpadEnter');
  await game.press('Enter');
  await game.expectScreen('playing');
});

for (const [name, typed, kept] of [
  ['', 'Jean Paul', 'Jean Paul'],
  // D and A also move a piece.
  ['', 'david b', 'david b'],
  ['Zoé', 'Adam B', 'Adam B'],
  ['Zoé', 'r ', 'Zoé'],
]) {
  test(`"${typed}", typed by "${name}" straight after the end, starts nothing and leaves "${kept}"`, async ({
    game,
    page,
  }) => {
    await game.resume(almostOver(), { [game.key('settings')]: { name } });
    await finish(game);
    await page.keyboard.type(typed);
    await game.expectScreen('over');
    expect(await game.stored(BOARD)).toMatchObject([{ username: kept }]);
  });
}

test('a name stays text, and is trimmed to 20 characters with no Intl.Segmenter', async ({ game, page }) => {
  await page.addInitScript('delete Intl.Segmenter');
  await reachResult(game);
  expect(await game.stored(BOARD)).toMatchObject([{ username: 'Anonymous' }]);
  await page.locator('#menu [name=player]').pressSequentially('  <b>Zoé</b> 李 prqs wasd');
  await game.press('Enter');
  await expect(game.primary).toBeFocused();
  await expect(page.locator('#menu .board bdi')).toHaveText('<b>Zoé</b> 李 prqs wa');
  expect(await game.stored(BOARD)).toMatchObject([{ username: '<b>Zoé</b> 李 prqs wa' }]);
});

test('Tab then Space in play drops a piece, and restarts nothing', async ({ game }) => {
  for (const tabs of [1, 2, 3]) {
    const run = midRun(tabs);
    await game.resume(run);
    await game.press(...Array(tabs).fill('Tab'), 'Space');
    const { recording } = await game.pausedRun();
    expect([recording.seed, recording.moves.at(-1)[1]]).toEqual([tabs, 'drop']);
  }
});

test('Pause takes a tap while another finger steers', async ({ game, page }) => {
  await game.start();
  await page.touchscreen.tap(100, 400);
  const { x, y } = await game.button('pause').boundingBox();
  await game.fingers.down({ x: 200, y: 400 }, 0);
  await game.fingers.down({ x: x + 20, y: y + 20 }, 1);
  await game.fingers.up(1);
  await game.expectScreen('paused');
  await game.fingers.up(0);
  await game.expectScreen('paused');
});

test('remapping goes on listening after a reserved key, keeps its prompt up, and takes Ctrl', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await bind(game, 'Hard drop', 'F2');
  await expect(game.notice).toContainText('Choose another');
  await page.clock.fastForward(60_000);
  await expect(game.notice).toContainText('Choose another');
  await game.press('Control');
  await expect(game.notice).toContainText('Ctrl is now “Hard drop”');
  expect(await commandsFrom(game, () => game.press('Control'))).toEqual(['drop']);
});

test('choosing a key preset keeps custom keys', async ({ game, page }) => {
  await bind(game, 'Hard drop', 'j');
  await game.open();
  await game.press('Shift');
  await page.getByRole('button', { name: 'Modern' }).click();
  expect(await commandsFrom(game, () => game.press('j', 'x'))).toEqual(['drop', 'cw']);
});

test('a letter works in capitals and on a Russian layout, but not as a chord or a repeat', async ({
  game,
  page,
}) => {
  await bind(game, 'Hard drop', 'j');
  const send = (init) =>
    page.evaluate(
      (more) =>
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key: 'j', code: 'KeyJ', bubbles: true, cancelable: true, ...more }),
        ),
      init,
    );
  expect(await commandsFrom(game, () => send({ key: 'J', shiftKey: true }))).toEqual(['drop']);
  expect(await commandsFrom(game, () => send({ key: 'о' }))).toEqual(['drop']);
  const ignored = await commandsFrom(game, async () => {
    const reachesBrowser = [];
    for (const flag of ['ctrlKey', 'altKey', 'metaKey', 'repeat'])
      reachesBrowser.push(await send({ [flag]: true }));
    expect(reachesBrowser).toEqual([true, true, true, false]);
  });
  expect(ignored).toEqual([]);
});
