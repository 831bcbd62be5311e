import { createBot } from '@arcade/boss-battle-rules/bot';
import { rules } from '@arcade/boss-battle-rules/rules';
import { evenSetup } from '@arcade/boss-battle-rules/testing';
import { doubleTap, expect, expectAccessible, expectToFit, test } from '@arcade/e2e-shared';
import { packRecording, playWith, Run, wrapParcel } from '@arcade/sim';

const SEED = 4;
/** As the page sets a campaign up. */
const LEGEND = { mode: 'legend', riddles: 20 };

const played = (stop?, recruit = {}) =>
  playWith(Run.start(rules, SEED, evenSetup(LEGEND, recruit)), createBot(), 999, stop);
const fightOn = (run, stop) => playWith(run, () => ({ type: 'fight' }), 99, stop);
const fallen = () =>
  fightOn(
    played(({ phase }) => phase === 'fight'),
    ({ phase }) => phase === 'fallen',
  );

/** Makes the bot's moves with the page's own controls. The page finds each boss's health for itself. */
async function perform(game, moves) {
  const { page } = game;
  const skip = () => page.evaluate(() => document.querySelector<HTMLElement>('[name=skip]')?.click());
  for (const [, command] of moves) {
    await game.hesitate();
    if (command.type === 'gauge')
      await expect(game.stat('boss-hp')).toHaveText(String(Math.floor((command.damage * 9) / 8)));
    if (command.type === 'stance')
      await page
        .locator(`.card.${command.role} button`)
        .nth(['attack', 'defence', 'guard'].indexOf(command.stance))
        .dispatchEvent('click');
    if (command.type === 'fight') await game.press('Enter');
    if (command.type === 'relic') await game.hesitate().then(() => page.locator('.relic').first().click());
    if (command.type === 'answer') await page.keyboard.type(`${command.text}\n`);
    await skip();
  }
}

test('a campaign is played to its end, with the solver in a worker', async ({ game, page }) => {
  const { recording, outcome } = played();
  await game.start(`?mode=legend&seed=${SEED}`);
  await perform(game, recording.moves);
  await game.expectResult();
  await expect(page.getByRole('alertdialog')).toContainText('Three tyrants');
  expect(await game.stored(game.key('scores:legend'))).toMatchObject([{ score: outcome.score }]);
  expect(page.workers()).toHaveLength(1);
});

test('the preview is what then happens, and three moves are announced', async ({ game, page }) => {
  await game.resume(played(({ phase }) => phase === 'fight'));
  for (const keys of [['2'], ['1', '1'], ['3', '3']]) {
    await game.press(...keys);
    await game.hesitate();
    const announced = await page.locator('.intents b').allInnerTexts();
    const foreseen = await page
      .locator('[data-stat]')
      .evaluateAll((figures) =>
        figures.map((figure) => (figure.nextElementSibling ?? figure).textContent.replace('→', '')),
      );
    await game.press('Enter', 'Enter');
    await expect(page.locator('[data-stat]')).toHaveText(foreseen);
    await expect(page.locator('.intents b')).toHaveText([announced[1], announced[2], /./]);
  }
});

test('a second tap on Start or Skip fights no round, takes no relic and accepts no defeat', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const lastCommand = async () => (await game.pausedRun()).recording.moves.at(-1)?.[1].type;
  await game.open('?mode=classic');
  await game.press('Enter');
  await doubleTap(game, game.primary);
  expect(await lastCommand()).toBeUndefined();

  const beforeFall = fightOn(
    played(({ phase }) => phase === 'fight'),
    ({ fight }) => fight.round === fallen().state.fight.round,
  );
  await game.forget();
  await game.resume(beforeFall);
  await page.locator('[name=fight]').tap();
  await doubleTap(game, page.locator('[name=skip]'));
  await expect(page.locator('.fallen')).toBeVisible();
  expect(await lastCommand()).toBe('fight');

  await game.forget();
  await game.resume(played(({ phase }) => phase === 'riddle'));
  const [, { text }] = played(({ phase }) => phase === 'camp').recording.moves.at(-1);
  await page.keyboard.type(`${text}\n`);
  await doubleTap(game, page.locator('[name=skip]'));
  await expect(page.locator('.camp')).toBeVisible();
  expect(await lastCommand()).toBe('answer');
});

test('a plan that fells a hero says so on the card, on the hero and on the button', async ({
  game,
  page,
}) => {
  await game.start('?seed=11&mode=legend');
  const warnings = page.locator('[data-doomed], [data-mark=skull], .deadly');
  await expect(warnings).toHaveCount(3);
  await expect(page.locator('[name=fight]')).toHaveText('Fight! Brann will fall');
  await game.press('1');
  await expect(warnings).toHaveCount(0);
});

test('the mark moves to a warrior who covers the target', async ({ game, page }) => {
  await game.start('?seed=15&mode=legend');
  await expect(page.locator('.hero:not(.warrior) .mark')).toHaveCount(1);
  await game.press('1', '1');
  await expect(page.locator('.hero:has(.mark)')).toHaveClass(/warrior/);
  await expect(page.locator('.intents bdi').first()).toHaveText('Brann');
});

test('a missed riddle is not blamed on a round', async ({ game, page }) => {
  const run = played(({ phase }) => phase === 'riddle');
  for (const text of ['one', 'two', 'three']) run.apply({ type: 'answer', text: `${text} turnips` });
  await game.resume(run);
  await expect(page.locator('.fallen #tale')).toContainText('The fight was won, but the riddle was not');
});

test('on a phone no preview, relic or line of the story is cut off', async ({ game, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await game.resume(played(({ phase }) => phase === 'camp'));
  for (const relic of await page.locator('.relic').all()) await expect(relic).toBeInViewport({ ratio: 1 });
  await game.hesitate();
  await page.locator('.relic').first().click();
  await expect(page.locator('.card.mage .foreseen')).not.toHaveCount(0);
  for (const card of await page.locator('.card').all()) {
    const [preview, buttons] = [
      await card.locator('.foreseen').last().boundingBox(),
      await card.locator('.picker').boundingBox(),
    ];
    expect(preview.x + preview.width).toBeLessThanOrEqual(buttons.x);
  }
  for (const size of [
    { width: 390, height: 844 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(size);
    await expect(page.locator('.story p').last()).toBeInViewport({ ratio: 1 });
  }
});

test('a party that cannot win is warned', async ({ game, page }) => {
  const run = played(({ phase }) => phase === 'fight');
  for (const hero of run.state.fight.heroes) hero.health = 5;
  await game.resume(run);
  await expect(page.locator('.doom')).toContainText('cannot win');
});

test('after a loss, a rewind goes back to the last winnable round, off the boards', async ({
  game,
  page,
}) => {
  const run = fallen();
  await game.resume(run);
  const rewind = page.locator('[name=rewind]');
  const round = Number(/\d+/.exec(await rewind.innerText()));
  await game.hesitate();
  await rewind.click();
  await expect(page.locator('.round')).toHaveText(`Round ${round}`);
  await expect(game.stat('boss-hp')).toHaveText(String(run.state.campaign.past[round - 1].boss.health));
  while (!(await page.locator('.fallen').isVisible())) await perform(game, [[0, { type: 'fight' }]]);
  await expect(rewind).toBeVisible();
  await game.hesitate();
  await game.pad.choose(page.locator('[name=yield]'));
  await game.expectResult();
  await expect(page.getByRole('alertdialog')).toContainText('off the boards');
  expect(await game.stored(game.key('scores:legend'))).toBeNull();
});

test('a link with a forged boss is refused', async ({ game }) => {
  const { recording } = played();
  await game.open(`#${await wrapParcel('replay', packRecording(recording))}`);
  await game.expectScreen('replay');
  recording.moves[0][1].damage -= 1;
  await game.open(`?forged#${await wrapParcel('replay', packRecording(recording))}`);
  await expect(game.notice).toContainText('damaged');
});

test('without workers, a fight still begins', async ({ game, page }) => {
  await page.addInitScript('delete window.Worker');
  await game.start('?mode=legend');
  await expect(game.stat('boss-hp')).toHaveText(/^\d{3,4}$/);
});

test.describe('in French, with long names', () => {
  test.use({ locale: 'fr', contextOptions: { reducedMotion: 'reduce' } });
  const name = 'W'.repeat(20);

  for (const [screen, run] of Object.entries({
    intents: () => played(({ phase, fight }) => phase === 'fight' && fight.relics.length === 2, { name }),
    camp: () => played(({ phase }) => phase === 'camp', { name }),
    fallen,
  })) {
    test(`the ${screen} screen fits and is accessible`, async ({ game, page }) => {
      await game.resume(run());
      await expect(page.locator(`.${screen}`)).toBeVisible();
      await expectAccessible(page);
      await expectToFit(page);
    });
  }
});
