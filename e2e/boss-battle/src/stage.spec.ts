import { createBot } from '@arcade/boss-battle-rules/bot';
import { rules } from '@arcade/boss-battle-rules/rules';
import { evenSetup } from '@arcade/boss-battle-rules/testing';
import { expect, expectAccessible, expectToFit, openLinkTo, test } from '@arcade/e2e-shared';
import { packRecording, playWith, Run, wrapParcel } from '@arcade/sim';

/** Seed 7 draws Chronos, and his riddle about tomorrow. */
const ANSWER = 'I think it’s TOMORROW!';

const atRiddle = (setup = evenSetup()) =>
  playWith(Run.start(rules, 7, setup), createBot(), 100, ({ phase }) => phase === 'riddle');

async function answer(game, text) {
  await game.page.locator('.riddle input').fill(text);
  await game.press('Enter');
}

test('heroes are created with sliders that cannot overspend, and names stay text', async ({ game, page }) => {
  await game.open();
  await game.press('Enter');
  await game.choose('customise');
  const [warrior, mage] = ['Warrior', 'Mage'].map((name) => page.getByRole('region', { name }));
  await warrior.getByRole('textbox').fill('Brünhilde la Farouche du Nord');
  await expect(warrior.getByRole('status')).toContainText('will be “Brünhilde la Farouch”');
  await warrior.getByRole('textbox').fill('  <i>Zoé</i> ');
  await mage.getByRole('textbox').fill('');
  await warrior.getByRole('slider', { name: 'Health' }).fill('148');
  await mage.getByRole('slider', { name: 'Attack' }).fill('100');
  await mage.getByRole('button', { name: 'Defend' }).click();
  await mage.getByRole('button', { name: 'Water' }).click();
  await game.press('Enter');
  await expect(page.locator('.card bdi')).toHaveText(['<i>Zoé</i>', 'Ysolde', 'Sylve']);
  expect((await game.pausedRun()).recording.setup).toMatchObject({
    spell: 'water',
    party: [
      { health: 148, attack: 20, stance: 'attack' },
      { health: 1, attack: 100, stance: 'defence' },
      { health: 1, attack: 0, stance: 'attack' },
    ],
  });
});

test('play opens on ready-made parties, with no field to fill in', async ({ game, page }) => {
  await game.open('?mode=legend');
  await game.press('Enter');
  await expect(page.locator('.setup input')).toHaveCount(0);
  await game.hesitate();
  await page.getByRole('button', { name: 'The Wall' }).click();
  await game.press('Enter');
  await expect(page.locator('.card [data-stat]')).toHaveText(['70', '40', '40']);
});

test('a round is shown blow by blow, with reasons, and can be skipped', async ({ game, page }) => {
  await game.start();
  const health = Number(await game.stat('boss-hp').innerText());
  await page.locator('.card.mage').getByRole('button', { name: 'Defend' }).click();
  await game.press('Enter');
  await expect(page.locator('.number').first()).toHaveText('−48Stance +20%');
  await expect(game.stat('boss-hp')).toHaveText(String(health - 48));
  await game.press('Enter');
  await expect(page.locator('.round')).toHaveText('Round 2');
  await expect(page.getByRole('log').locator('p')).toHaveText([/“/, /Brann.*48/, /Ysolde/, /Sylve/, /\d/]);
  await expect(page.locator('.resource b')).toHaveText(['1', '5', '4']);
});

test('the speed button shortens the animations', async ({ game, page }) => {
  await game.start();
  for (const label of ['×2', '×4']) {
    await game.button('pace').click();
    await expect(game.button('pace')).toHaveText(label);
  }
  const duration = await page.locator('[name=fight]').evaluate((button) => {
    button.click();
    return document.querySelector('.hero.warrior').getAnimations()[0].effect.getTiming().duration;
  });
  expect(duration).toBe(560 / 4);
});

test('a whole fight is won by keyboard, and slips cost no try', async ({ game, page }) => {
  await game.start();
  await game.press('1', '2', '3');
  const riddle = page.locator('.riddle');
  while (!(await riddle.isVisible())) await game.hesitate().then(() => game.press('Enter'));
  await expect(riddle.locator('input')).toBeFocused();
  await answer(game, '  ');
  await expect(riddle).toContainText('Give an answer');
  await answer(game, 'a turnip');
  await answer(game, 'TURNIP!');
  await expect(riddle).toContainText('said that already');
  await expect(riddle).toContainText('Tries left: 2');
  await page.keyboard.type(ANSWER);
  await game.press('Enter');
  await game.expectResult();
  await expect(page.locator('#heading')).toHaveText('Victory!');
});

test('three wrong answers wipe out the party, and the answer is given', async ({ game, page }) => {
  await game.resume(atRiddle());
  for (const text of ['one', 'two', 'three']) await answer(game, text);
  await game.expectResult();
  await expect(page.getByRole('alertdialog')).toContainText(/Defeat.*The answer was/s);
  await expect(page.locator('.card [data-stat]')).toHaveText(['0', '0', '0']);
});

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('a riddle keeps the language of its run, fits and is accessible', async ({ game, page }) => {
    await game.resume(atRiddle(evenSetup({ language: 'fr' })));
    await expect(page.locator('#tale[lang=fr]')).toContainText('Qui suis-je');
    await expectAccessible(page);
    await expectToFit(page);
  });
});

test('hero creation fits a phone whole, and on the smallest each control can be reached', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('?mode=legend&lang=fr');
  await game.press('Enter');
  await game.choose('customise');
  const controls = await page.locator('.setup :is(button, input)').all();
  expect(controls).toHaveLength(21);
  for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
  const [list, buttons] = [await page.locator('.recruits').boundingBox(), await game.primary.boundingBox()];
  expect(list.y + list.height).toBeLessThanOrEqual(buttons.y);

  await page.setViewportSize({ width: 320, height: 568 });
  for (const control of controls) await control.click({ trial: true });
});

test('a change of speed does not skip the round being shown', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.start();
  await page.clock.pauseAt(3_600_000);
  await game.press('Enter');
  await game.button('pace').click();
  await expect(game.button('pace')).toHaveText('×2');
  await expect(page.locator('.round')).toHaveText('Round 1');
  await page.clock.runFor(3000);
  await expect(page.locator('.round')).toHaveText('Round 2');
});

test('a reload while the party is being made for a challenge comes back to its card', async ({
  game,
  page,
}) => {
  await openLinkTo(game, playWith(Run.start(rules, 7, evenSetup()), createBot(), 100).recording);
  await game.choose('beat');
  await game.expectScreen('setup');
  await page.reload();
  await expect(page.locator('#heading')).toHaveText('A challenge');
});

test('a replay shows each stance, and offers none', async ({ game, page }) => {
  const { recording } = playWith(Run.start(rules, 7, evenSetup()), createBot(), 100);
  await game.open(`#${await wrapParcel('replay', packRecording(recording))}`);
  await game.choose('watch');
  await expect(page.locator('.party button:visible')).toHaveText(['Defend', 'Defend', 'Defend']);
});
