import { createBot } from '@arcade/boss-battle-rules/bot';
import { rules } from '@arcade/boss-battle-rules/rules';
import { sagaSetup } from '@arcade/boss-battle-rules/testing';
import { doubleTap, expect, expectAccessible, expectToFit, SMALLEST_SCREENS, test } from '@arcade/e2e-shared';
import { playWith, Run } from '@arcade/sim';

const SEED = 1;
const saga = (stop, bot = createBot()) => playWith(Run.start(rules, SEED, sagaSetup()), bot, 9999, stop);
const atStop = (count, phase = 'fight') =>
  saga((state) => state.phase === phase && state.saga.path.length >= count);

function fallen() {
  const bot = createBot();
  return saga(
    ({ phase }) => phase === 'fallen',
    (state) => (state.phase === 'fight' ? { type: 'fight' } : bot(state)),
  );
}

async function fight(game) {
  await game.hesitate();
  await game.page.locator('[name=fight]').click();
  await game.page.locator('[name=skip]').dispatchEvent('click');
  await game.hesitate();
}

async function give(page, { hero, action, target }) {
  const button = page.locator(`[data-card="${hero}"] .picker button`).nth(action);
  await button.click();
  if ((await page.locator(`[data-card="${hero}"] .plate`).getAttribute('aria-pressed')) === 'true')
    await page.locator(`[data-foe="${target}"] .target`).click();
}

test.use({ viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: 'reduce' } });

test('the lesson is played by touch, waits for each step, and leads to the saga', async ({ game, page }) => {
  await game.open('?mode=saga');
  await game.button('lesson').tap();
  await game.hesitate();
  await expect(page.locator('.lesson')).toContainText('1/3');
  await page.locator('[name=fight]').tap({ force: true });
  await expect(page.locator('.round')).toContainText('1/3');
  await page.getByRole('button', { name: /^\s*Ysolde/ }).tap();
  await page.locator('.target', { hasText: 'Imp' }).tap();
  await fight(game);
  for (const skill of ['Taunt', 'Swap']) {
    await expect(page.locator('.lesson')).toContainText(skill);
    await page.getByRole('button', { name: skill }).tap();
    await fight(game);
  }
  await game.expectResult();
  await game.primary.tap();
  await expect(page.locator('#heading')).toHaveText('Choose three heroes');
  await expect(page.getByRole('button', { name: 'Nyx' })).toBeDisabled();
});

test('the lesson is played by pad, and heard by a screen reader', async ({ game, page }) => {
  await game.start('?mode=lesson');
  await expect(page.getByRole('status').filter({ hasText: 'after this round' })).toContainText('Ysolde 0');
  for (const button of ['leftBumper', 'x', 'y']) {
    for (const press of [button, 'a', 'a']) await game.hesitate().then(() => game.pad.press(press));
  }
  await game.expectResult();
  await expect(page.locator('[role=log]')).toContainText('Ysolde: Swap on Golem');
});

test('in the saga, the preview is what then happens', async ({ game, page }) => {
  const run = atStop(4);
  for (const foe of run.state.combat.foes) foe.health = foe.maxHealth = 99;
  await game.resume(run);
  for (const keys of [
    ['1', '5'],
    ['2', '3', '3'],
    ['1', '1', '6'],
  ]) {
    await game.press(...keys);
    const foreseen = await page
      .locator('[data-stat]')
      .evaluateAll((figures) =>
        figures.map((figure) =>
          (figure.parentElement.querySelector('.foreseen') ?? figure).textContent.replace('→', ''),
        ),
      );
    expect(foreseen).not.toEqual(await page.locator('[data-stat]').allTextContents());
    await fight(game);
    await expect(page.locator('[data-stat]')).toHaveText(foreseen);
  }
});

test('a late tap takes no relic unread, and a second tap no road after it', async ({ game, page }) => {
  const run = atStop(1, 'spoils');
  await game.openSaved(run);
  // The page's clock stands still, but for what `hesitate` adds.
  await page.evaluate(() => void (performance.now = () => 1e6));
  await game.press('Enter');
  await game.hesitate();
  await page.locator('.relic').last().tap();
  await expect(page.locator('.road')).toHaveCount(0);
  await doubleTap(game, page.locator('.relic').last());
  await expect(page.locator('.road')).toBeVisible();
  for (let wait = 0; wait < 2; wait++) await game.hesitate();
  await page.locator('.road button').first().tap();
  await expect(page.locator('.round')).toContainText('Stop 2/10 · Round');
  await expect(page.locator('.held i')).toHaveCount(1);
});

test('a won saga unlocks a hero and the next rank', async ({ game, page }) => {
  let left = saga().recording.moves.length;
  await game.resume(saga(() => --left === 0));
  await expect(page.locator('[name=fight]')).toHaveText('Fight and win!');
  await fight(game);
  await game.expectResult();
  await expect(page.getByRole('alertdialog')).toContainText('Nyx (Rogue) can join');
  await game.primary.click();
  await game.hesitate();
  await page.getByRole('button', { name: 'Nyx' }).click();
  await game.press('Enter');
  expect((await game.pausedRun()).recording.setup).toMatchObject({
    rank: 1,
    heroes: ['mage', 'archer', 'rogue'],
  });
});

test('a lost fight of the saga is searched in a worker, and rewound', async ({ game, page }) => {
  await game.resume(fallen());
  await page.getByRole('button', { name: 'Rewind to round 1' }).waitFor();
  await game.hesitate();
  await page.getByRole('button', { name: 'Rewind to round 1' }).click();
  await expect(page.locator('[name=fight]')).toBeFocused();
  await expect(page.locator('.round')).toContainText('Round 1');
  expect(page.workers()).toHaveLength(1);
});

test('a late tap on Skip does not give up a puzzle', async ({ game, page }) => {
  await game.start('?seed=5&mode=puzzle');
  await game.hesitate();
  const { x, y, width, height } = await page.locator('[name=fight]').boundingBox();
  await fight(game);
  await expect(page.locator('.fallen')).toBeVisible();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await game.hesitate();
  await expect(page.locator('[name=rewind]')).toBeVisible();
});

test('the daily is a puzzle, which names the first slip and is solved at the second try', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime('2027-01-07T12:00');
  await game.open();
  await game.choose('daily');
  await game.primary.click();
  await expect(page.locator('.round')).toHaveText('Level 4 · Round 1/3');
  while (await page.locator('[name=fight]').isVisible()) await fight(game);
  await expect(page.locator('#tale')).toContainText('The first slip was in round 1');
  await page.locator('[name=rewind]').click();
  for (const plan of Run.start(rules, 0, { mode: 'puzzle', level: 3, week: 0 }).state.puzzle.solution) {
    for (const [hero, order] of plan.entries()) await give(page, { hero, ...order });
    await fight(game);
  }
  await game.expectResult();
  await expect(page.getByRole('alertdialog')).toContainText('Solved in 2 tries');
  expect(await game.stored(game.key('daily'))).toMatchObject([{ day: '2027-01-07', score: 2800 }]);
});

test.describe('in French', () => {
  test.use({ locale: 'fr' });

  for (const [screen, run] of Object.entries({
    road: () => atStop(3, 'map'),
    choices: () => atStop(7, 'event'),
    foes: () => atStop(10),
    fallen,
  })) {
    test(`the saga's ${screen} screen fits and is accessible`, async ({ game, page }) => {
      await game.resume(run());
      await expect(page.locator(`.${screen}`)).toBeVisible();
      await expectAccessible(page);
      await expectToFit(page, screen === 'foes' ? undefined : SMALLEST_SCREENS);
    });
  }

  test('so is its set-up', async ({ game, page }) => {
    await game.open('?mode=saga');
    await game.press('Enter');
    await expectAccessible(page);
    await expectToFit(page, SMALLEST_SCREENS);
  });
});
