import { BUILDS, serve } from '@arcade/browser';
import { packRecording, wrapParcel, type Packed, type RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';

import { test } from '../fixture';
import type { Subject } from '../subject';
import { boardKey, downloadFrom, expectPlaying, openMangled, reachResult, storedBoard } from './steps';

export function describeSharing<G extends RuleTypes>(subject: Subject<G>): void {
  const linkTo = (change: Partial<Packed> = {}): Promise<string> =>
    wrapParcel('replay', { ...packRecording(subject.ordinaryRun().recording), ...change });

  test('a replay plays, pauses, speeds up and seeks, and stores nothing', async ({ game, page }) => {
    await reachResult(game, subject);
    const before = await game.storage();
    await game.button('watch').click();
    await game.expectScreen('replay');
    const position = page.getByRole('slider', { name: 'Position' });
    await expect(position).not.toHaveValue('0');
    await game.button('speed').click();
    await expect(game.button('speed')).toHaveText('×2');
    await game.primary.click();
    await position.fill(String(await position.getAttribute('max')));
    await position.fill('1');
    await page.waitForTimeout(300);
    await expect(position).toHaveValue('1');
    await game.press('Escape');
    await game.expectScreen('over');
    expect(await game.storage()).toEqual(before);
  });

  test('over http a challenge is a link, which a friend plays on the same seed', async ({
    game,
    page,
    context,
  }) => {
    const site = await serve(BUILDS);
    game.address = `${site.url}${game.id}/`;
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await reachResult(game, subject);
    const result = (await page.locator('[data-result]').innerText()).trim();
    await game.button('share').click();
    await expect(game.notice).toContainText('Copied');
    const [link = ''] = /http\S+/.exec(await page.evaluate(() => navigator.clipboard.readText())) ?? [];
    await page.goto('about:blank');
    await page.goto(link);
    await expect(game.button('beat')).toHaveText(`Beat ${result}`);
    await game.button('beat').click();
    await expectPlaying(game);
    await expect(page.locator('#stage .stakes')).toHaveText(`To beat: ${result}`);
    expect((await game.pausedRun()).recording.seed).toBe(subject.almostOver().recording.seed);
    site.close();
  });

  test('from disk a challenge is a file, which names no path and survives mail', async ({ game }) => {
    await reachResult(game, subject);
    const file = await downloadFrom(game, 'share');
    expect(file).not.toContain('index.html');
    await game.open();
    await openMangled(game, file);
    await game.expectScreen('replay');
  });

  test('two minutes fit in 2,000 characters, and a forged score is recomputed', async ({ game }) => {
    const link = await linkTo();
    expect(link.length).toBeLessThan(1900);
    await game.open(`#${link}`);
    const honest = await game.button('beat').innerText();
    await game.open(`?forged#${await linkTo({ result: { won: true, score: 987_654 } })}`);
    await expect(game.button('beat')).toHaveText(honest);
  });

  test('a bad link is explained, and changes nothing', async ({ game, page }) => {
    await game.open();
    await game.button('data').click();
    const before = await game.storage();
    const cases = {
      'cut short': (await linkTo()).slice(0, -9),
      'another game': await linkTo({ game: 'chess' }),
      'newer version': await linkTo({ version: subject.rules.version + 1 }),
      'too long': await linkTo({ ticks: 1e9 }),
      'too large': await wrapParcel('replay', ' '.repeat(17_000_000)),
      'No replay': 'hello',
    };
    for (const [message, text] of Object.entries(cases)) {
      await page.locator('#pasted').fill(text);
      await game.primary.click();
      await expect(game.notice).toContainText(message);
    }
    const buffer = Buffer.from((await linkTo()).padEnd(1_000_001));
    await page.locator('#file').setInputFiles({ name: 'large.txt', mimeType: 'text/plain', buffer });
    await expect(game.notice).toContainText('too large');
    expect(await game.storage()).toEqual(before);

    await page.locator('#pasted').fill(await linkTo());
    await game.primary.click();
    await game.expectScreen('replay');
    expect(await game.notice.innerText()).toBe('');
  });

  test('a run by older rules shows as unverified, and offers its seed', async ({ game, page }) => {
    await game.open(
      `#${await linkTo({ version: subject.rules.version - 1, seed: 4242, commands: ['forgotten'] })}`,
    );
    await expect(page.getByRole('dialog')).toContainText('Unverified');
    await game.press('Enter');
    await expectPlaying(game);
    expect((await game.pausedRun()).recording.seed).toBe(4242);
    expect(await storedBoard(game, subject)).toEqual([]);
  });

  test('the daily run keeps one seed for a UTC day', async ({ game, page }) => {
    const dailySeedAt = async (time: string): Promise<number | undefined> => {
      await page.clock.setFixedTime(time);
      await game.openEmpty();
      await game.button('daily').click();
      await game.press('Enter');
      await expectPlaying(game);
      await game.press('F4');
      const saves = Object.entries(await game.storage()).filter(([key]) => key.includes(':save:'));
      return saves.map(([, save]) => (JSON.parse(save) as { recording: Packed }).recording.seed)[0];
    };
    const morning = await dailySeedAt('2027-03-04T00:10:00Z');
    expect(await dailySeedAt('2027-03-04T23:50:00Z')).toBe(morning);
    expect(await dailySeedAt('2027-03-05T00:10:00Z')).not.toBe(morning);
    await game.button('menu').click();
    await game.button('daily').click();
    await game.press('Enter');
    await game.expectScreen('paused');
  });

  test('a finished daily run extends the streak, and gives a result to paste', async ({
    game,
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.clock.setFixedTime('2027-03-04T12:00:00Z');
    const run = subject.almostOver();
    run.recording.day = '2027-03-04';
    await game.resume(run, {
      [game.key('daily')]: [
        { username: 'Ada', score: 1, date: '2027-03-03T09:00:00.000Z', day: '2027-03-03' },
      ],
    });
    await subject.finish(game, 'keyboard');
    await game.expectResult();
    await game.button('menu').click();
    await game.button('daily').click();
    await page.getByRole('button', { name: 'Share my result' }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/2027-03-04 · .+ · 2-day streak$/);
  });

  test('a backup merges into another browser, replays included, and twice adds nothing', async ({
    game,
    page,
  }) => {
    await reachResult(game, subject, { [game.key('settings')]: { name: 'Zoé' } });
    await game.button('menu').click();
    await game.button('data').click();
    const backup = await downloadFrom(game, 'export');
    await game.openEmpty();
    await game.openWith({
      [boardKey(game, subject)]: [{ username: 'Ada', score: 1, date: '2026-05-01T10:00:00.000Z' }],
    });
    await game.open(`?link#replay&${backup.trim()}`);
    await expect(game.notice).toContainText('damaged');
    for (let time = 0; time < 2; time++) {
      await openMangled(game, backup);
      await expect(page.locator('#menu .board bdi')).toHaveText(['Zoé', 'Ada']);
      await game.press('Escape');
    }
    await game.button('scores').click();
    await page.getByRole('button', { name: 'Watch Zoé' }).click();
    await game.expectScreen('replay');
  });
}
