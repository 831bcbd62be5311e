import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { Driver } from '../driver';
import { test } from '../fixture';
import type { Device, Subject } from '../subject';
import { expectPlaying, reachResult, storedBoard } from './steps';

const CONFIRM: Record<Device, (game: Driver) => Promise<void>> = {
  keyboard: (game) => game.press('Enter'),
  touch: (game) => game.primary.tap(),
  pad: (game) => game.pad.press('a'),
};

function copyAlone(game: Driver): void {
  mkdirSync(test.info().outputDir, { recursive: true });
  copyFileSync(fileURLToPath(game.address), test.info().outputPath('index.html'));
  game.address = pathToFileURL(test.info().outputPath('index.html')).href;
}

export function describePlay<G extends RuleTypes>(subject: Subject<G>): void {
  for (const device of ['keyboard', 'touch', 'pad'] as const) {
    test(`the file alone plays offline to its end by ${device}, and keeps the score`, async ({
      game,
      context,
    }) => {
      copyAlone(game);
      await context.setOffline(true);
      await game.openSaved(subject.almostOver());
      await CONFIRM[device](game);
      await game.expectScreen('paused');
      await CONFIRM[device](game);
      await game.expectScreen('playing');
      await subject.finish(game, device);
      await game.expectResult();
      const result = (await game.page.locator('[data-result]').innerText()).trim();
      await CONFIRM[device](game);
      await game.expectScreen('playing');
      await game.open('');
      await expect(game.page.locator('#menu .best b')).toHaveText(result);
    });
  }

  test('the pad reaches each page of the title, comes back, and pauses', async ({ game }) => {
    await game.open();
    for (const name of ['settings', 'scores', 'daily', 'data']) {
      await game.pad.choose(game.button(name));
      await expect(game.page.locator('html')).toHaveAttribute('data-page', name);
      await game.pad.press('b');
      await expect(game.button(name)).toBeFocused();
    }
    await game.pad.press('start');
    await expectPlaying(game);
    await game.pad.press('start');
    await game.expectScreen('paused');
  });

  test('the address picks the seed and the language, and a bad seed is explained', async ({ game }) => {
    await game.start('?seed=12345&mode=Classic&lang=fr');
    expect((await game.pausedRun()).recording.seed).toBe(12345);
    await expect(game.primary).toHaveText('Reprendre');
    await game.open('?seed=twelve');
    await expect(game.notice).toContainText('whole number');
  });

  test('losing the focus pauses: nothing advances, and no frame is asked for', async ({ game, page }) => {
    await game.resume(subject.midRun());
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    const { ticks } = (await game.pausedRun()).recording;
    const frames = await page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      let count = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 1200));
      return count;
    });
    expect(frames).toBe(0);
    await page.evaluate(() => {
      for (let press = 0; press < 2; press++)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F4', code: 'F4', bubbles: true }));
    });
    expect((await game.pausedRun()).recording.ticks - ticks).toBeLessThan(
      (subject.rules.time?.ticksPerSecond ?? 1) / 2,
    );
  });

  test('closing the page mid-run comes back to the same run, paused', async ({ game }) => {
    await game.start('?seed=99');
    await game.open('');
    await game.press('Enter');
    await game.expectScreen('paused');
    expect((await game.pausedRun()).recording.seed).toBe(99);
  });

  test('a key held or mashed at the end does not restart, and a fresh press does', async ({ game, page }) => {
    await game.resume(subject.almostOver());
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
    await subject.finish(game, 'keyboard');
    expect(await mashed).toBe('over');
    await game.expectResult();
    await page.keyboard.down('NumpadEnter');
    expect(await game.screen()).toBe('over');
    await page.keyboard.up('NumpadEnter');
    await game.press('Enter');
    await game.expectScreen('playing');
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
  if (binding) {
    test('a key can be remapped, with conflicts explained, and is remembered', async ({ game, page }) => {
      await game.open();
      await game.button('settings').click();
      await game.button('bindings').click();
      const add = page
        .getByRole('group', { name: binding.action, exact: true })
        .getByRole('button', { name: 'Add' });
      await add.click();
      await game.press('F2');
      await expect(game.notice).toContainText('F2 is kept for');
      await add.click();
      await game.press('j');
      await page.getByRole('button', { name: `Remove ${binding.key}`, exact: true }).click();

      const run = subject.midRun();
      await game.resume(run);
      await game.press(binding.key);
      expect((await game.pausedRun()).recording.moves).toHaveLength(run.recording.moves.length);
      await game.press('F4', 'Control+j', 'Shift+J');
      expect((await game.pausedRun()).recording.moves.length).toBeGreaterThan(run.recording.moves.length);
    });
  }

  if (subject.rules.time?.ticksPerSecond === 60) {
    test('a score made at a slower speed is marked', async ({ game }) => {
      await reachResult(game, subject, { [game.key('settings')]: { speed: 80 } });
      await expect(game.page.locator('#menu .board li')).toContainText('slowed');
      expect(await storedBoard(game, subject)).toMatchObject([{ slowed: true }]);
    });
  }
}
