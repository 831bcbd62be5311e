import { writeFileSync } from 'node:fs';
import type { RuleTypes } from '@arcade/sim';
import { expect, type Locator } from '@playwright/test';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';
import { copyAlone, expectPlaying, freeze } from './steps';

const PAGES = ['settings', 'scores', 'daily', 'data'];

const hasFocus = (control: Locator): Promise<boolean> =>
  control.evaluate((element) => element.matches(':focus'));

async function tabTo(game: Driver, control: Locator): Promise<void> {
  for (let presses = 0; presses < 40 && !(await hasFocus(control)); presses++) await game.press('Tab');
  await expect(control).toBeFocused();
}

export function describeInput<G extends RuleTypes>(subject: Subject<G>): void {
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

  test('the title says how to play with the device in use', async ({ game, page }) => {
    const hint = page.locator('dialog .hint');
    await game.open();
    const hints = [await hint.innerText()];
    await game.press('Shift');
    hints.push(await hint.innerText());
    await game.pad.press('select');
    await expect(page.locator('html')).toHaveAttribute('data-device', 'pad');
    hints.push(await hint.innerText());
    expect(hints[0]).not.toBe(hints[1]);
    expect(hints[0]).not.toBe(hints[2]);
  });

  test('nothing in play lets a finger zoom, pull to refresh or open a menu', async ({ game, page }) => {
    await game.openSaved(subject.midRun());
    await game.primary.tap();
    await freeze(game);
    await game.primary.tap();
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior', 'none');
    const unguarded = await page.evaluate(() =>
      [...document.querySelectorAll('#stage, #stage :not(input, svg *), .toolbar button')]
        .filter((element) => {
          let guard: Element | null = element;
          // A browser looks for `touch-action` no further up than the nearest scroller.
          const passesOn = ({ touchAction, overflowY }: CSSStyleDeclaration): boolean =>
            touchAction === 'auto' && !/auto|scroll/.test(overflowY);
          while (guard && passesOn(getComputedStyle(guard))) guard = guard.parentElement;
          const zooms = !guard || getComputedStyle(guard).touchAction === 'auto';
          return (
            zooms || element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))
          );
        })
        .map(({ outerHTML }) => outerHTML.slice(0, 60)),
    );
    expect(unguarded).toEqual([]);
  });

  test('F2 starts over, and a clicked tool does not take the focus', async ({ game }) => {
    const run = subject.midRun();
    await game.resume(run);
    await game.button('mute').click();
    await expect(game.button('mute')).not.toBeFocused();
    await game.press('F2');
    const { recording } = await game.pausedRun();
    expect(recording.seed).not.toBe(run.recording.seed);
    expect(recording.moves).toEqual([]);
  });

  test('it plays in an iframe that forbids gamepads', async ({ game, page }) => {
    copyAlone(game);
    writeFileSync(
      test.info().outputPath('host.html'),
      `<iframe src="index.html" width="800" height="450" allow="gamepad 'none'"></iframe>`,
    );
    await page.goto(game.address.replace('index.html', 'host.html'));
    const frame = page.frameLocator('iframe');
    await frame.locator('.tagline').click();
    await game.press('Enter');
    await expect(frame.locator('html')).toHaveAttribute('data-screen', /setup|playing/);
  });

  const { binding } = subject;
  if (!binding) return;

  /** Binds J to the action, in the settings. */
  const withJ = async (game: Driver): Promise<Locator> => {
    await game.open();
    await game.button('settings').click();
    await game.button('bindings').click();
    const add = game.page
      .getByRole('group', { name: binding.action, exact: true })
      .getByRole('button', { name: 'Add' });
    await add.click();
    await game.press('j');
    return add;
  };

  /** The commands that a run takes in while `act` is done. */
  const movesFrom = async (game: Driver, act: () => Promise<unknown>): Promise<number> => {
    const run = subject.midRun();
    await game.resume(run);
    await act();
    return (await game.pausedRun()).recording.moves.length - run.recording.moves.length;
  };

  test('a key can be remapped, with conflicts explained, and is remembered', async ({ game, page }) => {
    await (await withJ(game)).click();
    await game.press('F2');
    await expect(game.notice).toContainText('F2 is kept for');
    await page.getByRole('button', { name: `Remove ${binding.key}`, exact: true }).click();
    expect(await movesFrom(game, () => game.press(binding.key))).toBe(0);
    expect(await movesFrom(game, () => game.press('j'))).toBe(1);
  });

  test('a letter works in capitals and on a Russian layout, but not as a chord or a repeat', async ({
    game,
    page,
  }) => {
    await withJ(game);
    const send = (init: Record<string, string | boolean>): Promise<boolean> =>
      page.evaluate(
        (more) =>
          document.body.dispatchEvent(
            new KeyboardEvent('keydown', {
              key: 'j',
              code: 'KeyJ',
              bubbles: true,
              cancelable: true,
              ...more,
            }),
          ),
        init,
      );
    expect(await movesFrom(game, () => send({ key: 'J', shiftKey: true }))).toBe(1);
    expect(await movesFrom(game, () => send({ key: 'о' }))).toBe(1);
    const ignored = await movesFrom(game, async () => {
      const reachesBrowser = [];
      for (const flag of ['ctrlKey', 'altKey', 'metaKey', 'repeat'])
        reachesBrowser.push(await send({ [flag]: true }));
      expect(reachesBrowser).toEqual([true, true, true, false]);
    });
    expect(ignored).toBe(0);
  });
}
