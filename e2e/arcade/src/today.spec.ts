import { BUILDS, serve } from '@arcade/browser';
import { Driver, expect, expectAccessible, expectToFit, test } from '@arcade/e2e-shared';

test.use({ timezoneId: 'America/Los_Angeles' });

const daily = (day, score, more = {}) => ({
  username: 'Zoé',
  score,
  date: `${day}T20:00:00.000Z`,
  day,
  ...more,
});
const PLAYED = {
  'snow-rider:v1:daily': [daily('2027-03-08', 5), daily('2027-03-09', 41)],
  'oulvic:v1:daily': [daily('2027-03-09', 1200, { slowed: true })],
  'escape-lab:v1:daily': [daily('2027-03-09', 0, { unranked: true })],
  'boss-battle:v1:daily': [daily('2027-03-08', 900)],
};

let site;
test.beforeAll(async () => (site = await serve(BUILDS)));
test.afterAll(() => site.close());

async function visit(game, time, stored = PLAYED) {
  const { page } = game;
  await page.clock.install({ time });
  await page.goto(`${site.url}arcade/`);
  await page.evaluate(
    (entries) => entries.forEach(([key, value]) => (localStorage[key] = JSON.stringify(value))),
    Object.entries(stored),
  );
  await page.reload();
}

const tiles = (page) => page.locator('.today li');

test('at 17:30 it shows that day’s results and streaks, and shares them as a grid', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(game, '2027-03-09T17:30:00-08:00');
  await expect(page.locator('.today')).toContainText('Tuesday, March 9 · 3 of 5 played');
  await expect(tiles(page)).toHaveText([
    /2-day streak\s+41/,
    /Tetris\s+Play/,
    /1200 \(slowed\)/,
    /No score/,
    /1-day streak\s+Play/,
  ]);
  await page.getByRole('button', { name: 'Share my day' }).click();
  await expect(page.getByRole('status')).toContainText('Copied');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Arcade 2027-03-09 · 3/5',
    '🛷🟩 41 🔥2',
    '🧱⬜',
    '🍒🟩 1200 (slowed)',
    '🧪🟥',
    '🐉⬜',
    `${site.url}arcade/`,
  ]);
});

test('a result from when Boss Battle’s daily was Legend reads as it did', async ({ game, page }) => {
  await visit(game, '2027-03-08T17:30:00-08:00');
  await expect(tiles(page).last()).toHaveText(/Boss Battle.*1-day streak\s+900/s);
});

test('left open, it turns to the next day at midnight, and fits and is accessible in French', async ({
  game,
  page,
}) => {
  await visit(game, '2027-03-09T23:58:00-08:00');
  await page.getByRole('button', { name: 'Français' }).click();
  await expectAccessible(page);
  await expectToFit(page);
  await expect(page.locator('.today')).toContainText('mardi 9 mars · 3 sur 5');
  await page.clock.runFor(121_000);
  await expect(page.locator('.today')).toContainText('mercredi 10 mars · 0 sur 5');
  await expect(tiles(page).first()).toContainText('Série de 2 jours');
  await expect(tiles(page).last()).not.toContainText('Série');
});

test('it follows play in another tab, and leads to the daily and to a saved run', async ({
  game,
  page,
  context,
}) => {
  await visit(game, '2027-03-09T12:00:00-08:00', {});
  const tetris = new Driver(await context.newPage(), 'tetris');
  await tetris.page.goto(await tiles(page).nth(1).getByRole('link').getAttribute('href'));
  await expect(tetris.page.locator('#heading')).toHaveText('Daily');
  await tetris.press('Enter');
  await expect(tiles(page).nth(1)).toContainText('Resume');
  await tetris.whilePlaying(() => tetris.press('Space'));
  await expect(tiles(page).nth(1).locator('strong')).toHaveText(
    await tetris.page.locator('[data-result]').innerText(),
  );

  tetris.address = `${site.url}tetris/`;
  await tetris.start('?mode=dig');
  await tetris.press('Space', 'F4');
  await page.locator('.resume').click();
  await expect(page.locator('[data-primary]')).toHaveText('Resume');
  await expect(page.locator('.modes [aria-pressed=true]')).toHaveText('Dig');
});
