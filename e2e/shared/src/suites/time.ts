import type { RuleTypes, Save } from '@arcade/sim';
import { expect } from '@playwright/test';
import { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';

export function describeTime<G extends RuleTypes>(subject: Subject<G>): void {
  const ticksPerSecond = subject.rules.time?.ticksPerSecond;

  test('losing the focus stops the run and its frames, and leaving the page disposes of its picture', async ({
    game,
    page,
  }) => {
    await game.resume(subject.midRun());
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    const { ticks } = (await game.pausedRun()).recording;
    const frames = await page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      let count = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 600));
      return count;
    });
    expect(frames).toBe(0);
    await page.evaluate(() => {
      for (let press = 0; press < 2; press++)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F4', code: 'F4', bubbles: true }));
    });
    expect((await game.pausedRun()).recording.ticks - ticks).toBeLessThan((ticksPerSecond ?? 1) / 2);

    await expect(page.locator('#stage [data-stat], #stage button').first()).toBeAttached();
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide')));
    await expect(page.locator('#stage :is([data-stat], button, canvas)')).toHaveCount(0);
  });

  test('a tab that is killed in mid-play, with no warning, leaves its run to resume', async ({
    game,
    page,
    context,
  }) => {
    const run = subject.midRun();
    await game.resume(run);
    const witness = new Driver(await context.newPage(), game.id);
    await witness.open('');
    const lengthOf = ({ recording }: Save<RuleTypes>): number => recording.ticks + recording.moves.length;
    const saved = async (): Promise<number> => Math.max(...(await witness.saves()).map(lengthOf));
    const before = await saved();
    // Five seconds pass in an action game, and one turn in any other.
    if (ticksPerSecond === 60) for (let half = 0; half < 10; half++) await game.hesitate();
    else await game.press(subject.turnKey ?? 'Enter');
    await expect.poll(saved, { timeout: 3000 }).toBeGreaterThan(before);
    expect(await game.screen()).toBe('playing');

    // The command never answers: there is no page left to do so.
    (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
    await page.waitForEvent('crash');
    const reopened = new Driver(await context.newPage(), game.id);
    await reopened.open('');
    await reopened.press('Enter');
    expect(lengthOf(await reopened.pausedRun())).toBeGreaterThan(before);
  });
}
