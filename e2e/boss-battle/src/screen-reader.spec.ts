// Plays by role and accessible name alone, and follows the fight in the live regions.
import { createBot } from '@arcade/boss-battle-rules/bot';
import { rules } from '@arcade/boss-battle-rules/rules';
import { evenSetup } from '@arcade/boss-battle-rules/testing';
import { expect, test } from '@arcade/e2e-shared';
import { playWith, Run } from '@arcade/sim';

const STANCES = { attack: 'Attack', defence: 'Defend', guard: 'Guard' };

async function press(scope, name) {
  const button = scope.getByRole('button', { name });
  await button.waitFor();
  await button.page().clock.fastForward(900);
  await button.press('Enter');
}

const said = (page, words) => page.getByRole('status').filter({ hasText: words });
const takeStance = (page, role, stance) => press(page.getByRole('region', { name: role }), STANCES[stance]);

async function answer(page, text) {
  await expect(page.getByRole('textbox', { name: 'Your answer' })).toBeFocused();
  await page.keyboard.type(`${text}\n`);
}

// A round takes seconds to show, and the tests move the clock on instead of waiting.
test.beforeEach(({ page }) => page.clock.install());
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function fight(page) {
  await press(page, /^\s*Fight/);
  await page.clock.runFor(9000);
}

test('Classic is played to the end', async ({ game, page }) => {
  await game.open('?seed=7');
  await press(page, 'Tap to start');
  await press(page, 'Customise');
  for (const role of ['Warrior', 'Mage', 'Archer']) await takeStance(page, role, 'defence');
  await press(page, 'Start');
  const log = page.getByRole('log');
  await expect(log).toContainText('Chronos opens his eyes');
  await expect(said(page, 'Health, Chronos 1600, Brann 50, Ysolde 50, Sylve 50')).toBeAttached();

  await fight(page);
  await expect(log).toContainText(/Brann.*40.*Ysolde.*Sylve.*(takes|only) 8/s);
  await expect(said(page, /^\s*Health, Chronos 14\d\d, .*\b42\b/)).toBeAttached();
  const field = page.getByRole('textbox', { name: 'Your answer' });
  while ((await field.count()) === 0) await fight(page);

  await expect(log).toContainText('One question');
  await expect(field).toHaveAccessibleDescription(/always a day away/);
  await answer(page, 'a turnip');
  await expect(said(page, 'Tries left: 2')).toBeAttached();
  await answer(page, 'tomorrow');
  await expect(log).toContainText('The glass cracks');
  await expect(page.getByRole('alertdialog', { name: 'Victory!' })).toBeVisible();
});

test('Legend is played to the end', async ({ game, page }) => {
  test.slow();
  const { recording } = playWith(
    Run.start(rules, 4, evenSetup({ mode: 'legend', riddles: 20 })),
    createBot(),
    999,
  );
  await game.open('?mode=legend&seed=4');
  await press(page, 'Tap to start');
  await press(page, 'Start');
  for (const [, command] of recording.moves) {
    if (command.type === 'gauge') {
      await expect(said(page, /after this round: \w+ \d+, Brann \d+/)).toBeAttached();
      await expect(page.getByRole('list', { name: 'next moves' }).getByRole('listitem')).toHaveCount(3);
    }
    if (command.type === 'stance') await takeStance(page, command.role, command.stance);
    if (command.type === 'fight') await fight(page);
    if (command.type === 'answer') {
      await answer(page, command.text);
      await expect(page.getByRole('log').getByRole('paragraph').last()).toContainText(
        /rust|scatters|dawn breaks/,
      );
      await page.clock.runFor(3000);
    }
    if (command.type === 'relic') await press(page, /· Brann/);
  }
  await expect(page.getByRole('alertdialog', { name: 'Victory!' })).toContainText('Three tyrants');
});
