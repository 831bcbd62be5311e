import { BUILDS, serve } from '@arcade/browser';
import {
  downloadFrom,
  Driver,
  expect,
  expectPlaying,
  openLinkTo,
  openMangled,
  sharedMessage,
} from '@arcade/e2e-shared';
import { linkTo, packRecording, playWith, Run, wrapParcel } from '@arcade/sim';
import { createBot } from '@arcade/tetris-rules/bot';
import { rules } from '@arcade/tetris-rules/rules';
import { BOARD, expectPage, finish, finished, reachResult, test } from './runs';

const named = (name) => ({ 'tetris:v1:settings': { name } });
const altered = (change) => wrapParcel('replay', { ...packRecording(finished().recording), ...change });
const linkIn = (message) => /http\S+/.exec(message)[0];
const finalScore = async (game) => Number(await game.page.locator('[data-result]').innerText());

test('two friends trade a challenge and its answer, and each sees the margin and the tally', async ({
  game,
  page,
  context,
  browser,
}) => {
  const site = await serve(BUILDS);
  game.address = `${site.url}tetris/`;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await reachResult(game, named('Zoé'));
  const target = await finalScore(game);
  await game.choose('share');
  await expect(game.notice).toContainText('Copied');
  const link = linkIn(await page.evaluate(() => navigator.clipboard.readText()));

  const friend = new Driver(await (await browser.newContext()).newPage(), 'tetris');
  friend.address = game.address;
  await friend.openWith(named('Ada'));
  await friend.page.goto(link);
  await friend.choose('beat');
  await friend.hesitate();
  await finish(friend);
  await friend.expectResult();
  const margin = target - (await finalScore(friend));
  await expect(friend.page.getByRole('alertdialog')).toContainText(`Zoé wins by ${margin}. You 0, Zoé 1`);
  await expect(friend.button('share')).toHaveText('Answer');
  await friend.choose('share');

  await page.goto(linkIn(await sharedMessage(friend)));
  await expect(page.locator('#heading')).toHaveText('An answer from Ada');
  await expect(page.getByRole('dialog')).toContainText(`You beat Ada by ${margin}! You 1, Ada 0`);
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('You 1, Ada 0');
  await friend.page.context().close();
  site.close();
});

test("with the clipboard denied, the link is on show at the host's address, and nothing is downloaded", async ({
  game,
  page,
}) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await reachResult(game);
  const cdp = await page.context().newCDPSession(page);
  const { browserContextId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
  await cdp.send('Browser.setPermission', {
    permission: { name: 'clipboard-write' },
    setting: 'denied',
    browserContextId,
  });
  await page.evaluate(() =>
    document.head.insertAdjacentHTML(
      'beforeend',
      '<meta property="og:url" content="https://games.example/tetris/">',
    ),
  );
  await game.choose('share');
  await expect(game.notice).toContainText('copy it yourself');
  expect(await sharedMessage(game)).toContain('https://games.example/tetris/#replay');
  expect(downloads).toEqual([]);
});

test('the clipboard is asked within the gesture, as Safari requires', async ({ game, page }) => {
  await reachResult(game);
  await page.evaluate(() => {
    const write = () =>
      window.event?.type === 'click'
        ? Promise.resolve()
        : Promise.reject(new DOMException('', 'NotAllowedError'));
    Object.assign(navigator.clipboard, { write, writeText: write });
  });
  await game.choose('share');
  await expect(game.notice).toContainText('Copied');
});

test('a run too long for a chat gives a short link marked as unchecked, and a file with all of it', async ({
  game,
  page,
}) => {
  const run = playWith(Run.start(rules, 7, { mode: 'zen', level: 1 }), createBot(4), 40_000);
  run.apply('finish');
  const { recording, outcome } = run;
  await openLinkTo(game, recording);
  await game.choose('watch', 'share');
  const message = await sharedMessage(game);
  expect(message.length).toBeLessThan(400);
  const file = await downloadFrom(game, 'file');

  await game.open();
  await openMangled(game, message);
  await expect(page.getByRole('dialog')).toContainText(RegExp(`${outcome.score}.*unchecked`, 's'));
  await expect(game.button('watch')).toHaveCount(0);
  await game.choose('beat');
  await expect(page.locator('#stage .stakes')).toHaveText(`To beat: ${outcome.score} (unchecked)`);

  await game.open();
  await openMangled(game, file);
  await expect(page.locator('[data-score]')).toHaveAttribute('data-score', String(outcome.score));
});

test('a forged score is worked out again, and a sender’s name stays text', async ({ game, page }) => {
  await game.open(`#${await altered({ result: { won: true, score: 987_654 }, sender: '<img src=x>' })}`);
  await expect(page.locator('dialog .final')).toHaveText(String(finished().outcome.score));
  await expect(page.locator('#heading')).toHaveText('A challenge from <img src=x>');
});

test('a bad link is explained, and changes nothing', async ({ game, page }) => {
  await game.open();
  await game.choose('data');
  const before = await game.storage();
  const link = await linkTo(finished().recording);
  const cases = {
    'cut short': link.slice(0, -9),
    'another game': await altered({ game: 'chess' }),
    'newer version': await altered({ version: rules.version + 1 }),
    'the limit for its mode is 360 minutes': await altered({ ticks: 1e9 }),
    'too large': await wrapParcel('replay', ' '.repeat(17_000_000)),
    'No replay': 'hello',
  };
  for (const [message, text] of Object.entries(cases)) {
    await page.locator('#pasted').fill(text);
    await game.primary.press('Enter');
    await expect(game.notice).toContainText(message);
  }
  expect(await game.storage()).toEqual(before);

  await page.locator('#pasted').fill(`my replay = ${link}`);
  await game.primary.press('Enter');
  await expectPage(game, 'challenge');
  await expect(game.notice).toBeEmpty();
});

test('a slow check shows its progress, and can be cancelled', async ({ game, page }) => {
  const run = Run.start(rules, 7, { mode: 'zen', level: 1 });
  playWith(run, createBot(4), 600);
  playWith(run, () => undefined, 20_000).apply('finish');
  await game.open();
  // Each look at the clock finds that a second has passed, and each wait lasts a tenth.
  await page.evaluate(() => {
    const wait = setTimeout;
    let time = performance.now();
    performance.now = () => (time += 1000);
    window.setTimeout = (callback) => wait(callback, 100);
  });
  await openMangled(game, await linkTo(run.recording));
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]/);
  await game.choose('cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expectPage(game, 'data');
});

test('a run by older rules shows as unverified, and offers its seed', async ({ game, page }) => {
  await game.open(`#${await altered({ version: rules.version - 1, seed: 4242, commands: ['forgotten'] })}`);
  await expect(page.getByRole('dialog')).toContainText('Unverified');
  await game.press('Enter');
  await expectPlaying(game);
  expect((await game.pausedRun()).recording.seed).toBe(4242);
  expect(await game.stored(BOARD)).toBeNull();
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a daily that ends just after midnight counts for its own day, and can be shared', async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime('2027-03-09T23:59:00-08:00');
    const yesterday = { username: 'Ada', score: 1, date: '2027-03-08T23:00:00.000Z', day: '2027-03-08' };
    await game.openWith({ [game.key('daily')]: [yesterday] }, '?again#daily');
    await expectPage(game, 'daily');
    await game.press('Enter');
    await expectPlaying(game);
    await page.clock.setFixedTime('2027-03-10T00:01:00-08:00');
    await finish(game);
    await game.expectResult();
    await game.choose('daily');
    await expect(page.locator('textarea.copy')).toHaveValue(/2027-03-09 · .+ · 2-day streak$/);
  });
});
