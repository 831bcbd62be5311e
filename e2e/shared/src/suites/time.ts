import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { Driver } from '../driver';
import { test } from '../fixture';
import { inPlainBrowser } from '../plain-browser';
import type { Subject } from '../subject';
import { reachResult, storedBoard } from './steps';

export function describeTime<G extends RuleTypes>(subject: Subject<G>): void {
  const ticksPerSecond = subject.rules.time?.ticksPerSecond;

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
    expect((await game.pausedRun()).recording.ticks - ticks).toBeLessThan((ticksPerSecond ?? 1) / 2);
  });

  test('a real change of tab saves the run, which comes back paused', ({ game: { id } }) =>
    inPlainBrowser(async (context) => {
      const page = await context.newPage();
      const game = new Driver(page, id);
      const isHidden = (): Promise<boolean> => page.evaluate(() => document.hidden);
      // With no `blur`, which a phone may not send, it is the hiding alone that must pause.
      await page.addInitScript(() => addEventListener('blur', (event) => event.stopImmediatePropagation()));
      await game.start('?seed=31');
      await context.newPage();
      await expect.poll(isHidden).toBe(true);
      expect(await game.stored(game.key('save:classic'))).toMatchObject({ recording: { seed: 31 } });
      await page.bringToFront();
      await expect.poll(isHidden).toBe(false);
      expect(await game.screen()).toBe('paused');
    }));

  test('closing the page mid-run comes back to the same run, paused', async ({ game }) => {
    await game.start('?seed=99');
    await game.open('');
    await game.press('Enter');
    await game.expectScreen('paused');
    expect((await game.pausedRun()).recording.seed).toBe(99);
  });

  if (ticksPerSecond !== 60) return;

  test('half a second is 30 ticks at any refresh rate, and a stall adds a tenth at most', async ({
    game,
    page,
  }) => {
    await game.openSaved(subject.midRun());
    await game.press('Enter');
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

  test('a score made at a slower speed is marked', async ({ game }) => {
    await reachResult(game, subject, { [game.key('settings')]: { speed: 80 } });
    await expect(game.page.locator('#menu .board li')).toContainText('slowed');
    expect(await storedBoard(game, subject)).toMatchObject([{ slowed: true }]);
  });
}
