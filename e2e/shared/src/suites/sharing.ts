import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { test } from '../fixture';
import { expectPlaying, openMangled, reachResult, sharedMessage } from '../steps';
import type { Subject } from '../subject';

export function describeSharing<G extends RuleTypes>(subject: Subject<G>): void {
  test('a replay plays, seeks and stores nothing; its challenge survives mail, and is played on the same seed', async ({
    game,
    page,
  }) => {
    await reachResult(game, subject, { [game.key('settings')]: { name: 'Zoé' } });
    const before = await game.storage();
    await game.choose('watch');
    await game.expectScreen('replay');
    const position = page.getByRole('slider', { name: 'Position' });
    await expect(position).not.toHaveValue('0');
    await game.choose('speed');
    await expect(game.button('speed')).toHaveText('×2');
    await game.primary.click();
    await position.fill(String(await position.getAttribute('max')));
    await position.fill('1');
    await page.waitForTimeout(300);
    await expect(position).toHaveValue('1');
    await game.press('Escape');
    await game.expectScreen('over');
    expect(await game.storage()).toEqual(before);

    const result = (await page.locator('[data-result]').innerText()).trim();
    await game.choose('share');
    const message = await sharedMessage(game);
    expect(message).not.toContain('index.html');

    await game.openEmpty();
    await openMangled(game, message);
    await expect(page.locator('#heading')).toHaveText('A challenge from Zoé');
    await expect(page.locator('dialog .final')).toHaveText(result);
    await game.choose('beat');
    await expectPlaying(game);
    await expect(page.locator('#stage .stakes')).toHaveText(`To beat: ${result} · Zoé`);
    expect((await game.pausedRun()).recording.seed).toBe(subject.almostOver().recording.seed);
  });
}
