// Two browsers that share nothing. All that passes between them is read off one screen and entered on the other.
import { BUILDS, serve } from '@arcade/browser';
import { Driver, expect, expectAccessible, expectToFit, SMALLEST_SCREENS, test } from '@arcade/e2e-shared';
import { rules } from '@arcade/escape-lab-rules/rules';
import { Run } from '@arcade/sim';
import { Player } from './player';

const ENGLISH = ['sun', 'moon', 'star', 'key', 'eye', 'drop', 'leaf', 'heart', 'fish', 'bell'];
const FRENCH = ['soleil', 'lune', 'étoile', 'clé', 'œil', 'goutte', 'feuille', 'cœur', 'poisson', 'cloche'];
const SEED = 40_213;

const wing = (side) => Run.start(rules, SEED, { mode: 'duo', level: 1, site: 'lab', wing: side });
const digitsIn = async (locator) => (await locator.innerText()).replace(/\D/g, '');
const wordsIn = async (locator, language) =>
  (await locator.locator('.spoken b').allInnerTexts()).map((word) => language.indexOf(word));

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('an English desktop and a French phone get out together, and agree on the result', async ({
  game,
  page,
  browser,
}) => {
  test.slow();
  const phone = await browser.newContext({
    locale: 'fr',
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  const faults = [];
  phone.on('weberror', (error) => faults.push(String(error.error())));
  const friend = new Driver(await phone.newPage(), game.id);
  const west = new Player(game, wing(0), 'keyboard');
  const east = new Player(friend, wing(1), 'touch');
  const both = (act) => Promise.all([act(west, east, ENGLISH, FRENCH), act(east, west, FRENCH, ENGLISH)]);

  await game.start(`?mode=duo&seed=${SEED}`);
  const code = await digitsIn(page.locator('.code b'));
  await friend.open('?mode=duo');
  await friend.choose('own');
  const field = friend.page.getByRole('textbox', { name: 'Code de la salle' });
  await field.fill(code.slice(0, 2) + code[3] + code[2] + code.slice(4));
  await field.press('Enter');
  await expect(friend.page.getByRole('dialog')).toContainText('Ce code contient une erreur');
  await expectAccessible(friend.page);
  await field.fill(code);
  await field.press('Enter');
  await expect(friend.page.getByRole('heading', { name: 'Aile est' })).toBeVisible();
  await expectAccessible(friend.page);

  await both(async (me, partner, mine, theirs) => {
    const said = await wordsIn(partner.game.page.locator('.airlock dd').first(), theirs);
    expect([said.length, await wordsIn(me.game.page.locator('.airlock dd').last(), mine)]).toEqual([2, said]);
    await expect(me.game.stat('time')).toHaveText('00:00');
  });
  await both((me) => me.make('start'));

  for (const turn of [0, 1]) {
    await both(async (me) => {
      await me.playUntil(({ at, plan, lit }) => at === plan.stations[turn] && lit.length > 0);
      // With the whole wing searched, what the partner holds is still only a name here.
      const { cards, stations } = me.state.plan;
      const away = cards.filter(({ station, at }) => station === stations[turn] && at === 'partner');
      const own = me.game.page.locator('.journal section:not(.theirs)');
      expect((await own.locator('.absent i').innerText()).split(', ')).toHaveLength(away.length);
      await expect(
        me.game.page.locator(`.theirs [data-card=${stations[turn]}], .station :is(.outlet, .target, .model)`),
      ).toHaveCount(0);
      await me.playUntil(({ solved }) => solved.length > turn);
    });
    const heard = await both((_me, partner, _mine, theirs) =>
      wordsIn(partner.game.page.locator('#message'), theirs),
    );
    if (turn === 0) {
      await friend.open('');
      await friend.primary.tap();
    }
    await both(async (me) => {
      await me.make({ go: me.state.plan.stations[turn + 1] ?? 'core' });
      for (const digit of heard[me === west ? 0 : 1]) await me.make({ digit });
      if (me === east && turn === 0) await expectAccessible(friend.page);
      await me.make('validate');
    });
  }

  await both((me) => me.playUntil(({ solved }) => solved.includes('core')));
  await expectToFit(friend.page, SMALLEST_SCREENS);
  // The west finishes first, so the east has to read its code off the result.
  for (const [me, source] of [
    [west, friend.page.locator('.exit .code b')],
    [east, page.locator('dialog .verdict')],
  ]) {
    await me.game.press(...(await digitsIn(source)), 'Enter');
    await me.game.expectResult();
  }
  await expect(page.getByRole('heading', { name: 'You both escaped!' })).toBeVisible();
  await expect(page.locator('[data-result]')).toHaveText(/^I \d\d:\d\d$/);
  await expect(friend.page.locator('[data-result]')).toHaveText(
    await page.locator('[data-result]').innerText(),
  );
  await expectToFit(friend.page, SMALLEST_SCREENS);

  await both((me) => me.game.hesitate().then(() => me.game.primary.click()));
  const next = await both((me) => digitsIn(me.game.page.locator('.airlock .code b')));
  expect([next[0] === code, next[1]]).toEqual([false, next[0]]);
  await expect(friend.page.getByRole('heading', { name: 'Aile est' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'West wing' })).toBeVisible();
  expect(faults).toEqual([]);
  await phone.close();
});

test('whoever opened a room gets their own wing back from its link', async ({ game, page }) => {
  await game.start(`?mode=duo&seed=${SEED}`);
  const code = await digitsIn(page.locator('.code b'));
  await game.open(`?mode=duo&room=${code}`);
  await expect(page.getByRole('heading', { name: 'West wing' })).toBeVisible();
  await expect(game.notice).toContainText('the room that you opened');
});

test('a link leads to the other wing, resumes it the second time, and says when its code is wrong', async ({
  game,
  page,
}) => {
  const site = await serve(BUILDS);
  try {
    game.address = `${site.url}${game.id}/`;
    await page.addInitScript(
      () => (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
    );
    await game.start(`?mode=duo&seed=${SEED}`);
    await page.getByRole('button', { name: 'Send a link' }).click();
    await expect(page.locator('#message')).toContainText('copied');
    const [link] = /http\S+/.exec(await page.evaluate(() => window.copied));
    await game.forget();

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'East wing' })).toBeVisible();
    await new Player(game, wing(1), 'keyboard').playUntil(({ opened }) => opened.length === 1);
    await page.goto(link);
    await expect(page.locator('.bench .papers')).toBeVisible();

    await page.goto(link.replace(/\d$/, (digit) => (Number(digit) + 1) % 10));
    await expect(game.notice).toContainText('That code has a mistake');
    await game.expectScreen('title');
  } finally {
    site.close();
  }
});
