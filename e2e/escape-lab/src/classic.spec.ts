import { expect, expectAccessible, expectToFit, test } from '@arcade/e2e-shared';
import { atPuzzle, cable, cableOrder, centre, sortCables, tabTo, withSecondsLeft } from './steps';

const CLUE = "Regardez les étiquettes des flacons sur l'étagère : 7, 2, 4, 9, 1.";

test.use({ locale: 'fr-FR' });

const key = (page, name) => page.getByRole('button', { name, exact: true });
const box = (page, name) => page.getByRole('checkbox', { name, exact: true });
const shownPuzzles = (page) =>
  page.locator('.puzzle').evaluateAll((all) => all.map((each) => each.checkVisibility()));

async function expectVictory(game) {
  await expect(game.page.locator('#message')).toContainText('Victoire');
  const stopped = await game.page.locator('#timer').textContent();
  await game.expectResult();
  await expect(game.page.locator('#timer')).toHaveText(stopped);
  expect(await game.stored(game.key('scores:classic'))).toHaveLength(1);
}

async function expectFreshRoom(game) {
  const { page } = game;
  await game.expectScreen('playing');
  await expect(page.locator('#timer')).toHaveText(/10:00|09:5\d/);
  expect(await shownPuzzles(page)).toEqual([true, false, false]);
  await expect(
    page.locator('.puzzle :checked, .cable[aria-pressed=true], [data-alarm], .desk[inert]'),
  ).toHaveCount(0);
  await expect(page.locator('output')).toHaveText('');
  await expect(page.locator('#message')).toContainText('Réglez les interrupteurs');
}

test('the page has the colours, the neon border and the wording of its design', async ({ game, page }) => {
  await game.start();
  await expectFreshRoom(game);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(10, 10, 31)');
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(224, 224, 255)');
  await expect(page.locator('.puzzle').first()).toHaveCSS('border', '1px solid rgb(0, 240, 255)');
  await expect(page.locator('.puzzle').first()).not.toHaveCSS('box-shadow', 'none');
  await expect(page.locator('.equation')).toHaveText('(A ET B) OU (C ET NON D) = VRAI');
  await expect(cable(game, 0)).toHaveCSS('cursor', 'grab');
  await expect(page.locator('.puzzle img')).toHaveAttribute('src', /^data:image\/png/);
  await expect(page.locator('.puzzle img')).toHaveAttribute('alt', /Rouge, Bleu, Vert, Jaune, Violet, Cyan/);
});

test('seven settings unlock Valider and light the lamp, and no other does', async ({ game, page }) => {
  await game.start();
  const unlocking = [];
  // A Gray code visits all sixteen, one flip at a time.
  for (const name of 'ABACABADABACABAD') {
    await box(page, name).click();
    const isUnlocked = await key(page, 'Valider').isEnabled();
    await expect(page.locator('.lamp.lit')).toHaveCount(Number(isUnlocked));
    if (isUnlocked) unlocking.push((await page.locator('label:has(:checked)').allInnerTexts()).join(''));
  }
  expect(unlocking.sort()).toEqual(['AB', 'ABC', 'ABCD', 'ABD', 'AC', 'BC', 'C']);
});

test('escape by mouse, with the clue kept through a wrong code', async ({ game, page }) => {
  await game.start();
  await box(page, 'C').click();
  await key(page, 'Valider').click();
  expect(await shownPuzzles(page)).toEqual([false, true, false]);
  await expect(page.locator('#message p')).toHaveText([/Circuit résolu/, CLUE]);
  for (const name of ['1', '2', 'Valider']) await key(page, name).click();
  await expect(page.locator('#message p')).toHaveText([/Code incorrect/, CLUE]);
  for (const name of ['7', '3', 'Effacer', '2', '4', '9', '1']) await key(page, name).click();
  await expect(page.locator('output')).toHaveText('72491');
  await game.press('Enter');
  expect(await shownPuzzles(page)).toEqual([false, false, true]);
  await page.evaluate(() => addEventListener('drop', () => (document.body.dataset.dropped = 'yes')));
  await sortCables(game, (from, to) => cable(game, from).dragTo(cable(game, to)));
  await expect(page.locator('body')).toHaveAttribute('data-dropped', 'yes');
  await expectVictory(game);
});

test('escape by touch, dragging and tapping in turn', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await game.primary.tap();
  for (const name of 'AB') await box(page, name).tap();
  for (const name of ['Valider', ...'72491', 'Valider']) await key(page, name).tap();
  let moves = 0;
  await sortCables(game, async (from, to) => {
    if (moves++ % 2) for (const slot of [from, to]) await cable(game, slot).tap();
    else {
      await game.fingers.drag(await centre(cable(game, from)), await centre(cable(game, to)));
      await expect(cable(game, to)).toHaveClass(/above/);
      await game.fingers.up();
    }
  });
  expect(moves).toBeGreaterThan(1);
  await expectVictory(game);
});

test('escape by keyboard alone', async ({ game, page }) => {
  await game.start();
  await game.press('Tab', 'Space', 'Shift+B', 'Enter');
  await game.press('Tab', 'Digit7', 'Shift+Digit2', '5', 'Backspace', '4', '9', '1', 'Enter');
  await sortCables(game, async (from, to) => {
    await tabTo(game, cable(game, from));
    await game.press('Enter', ...Array(from - to).fill('ArrowUp'), 'Enter');
  });
  await expect(page.locator('.desk')).toBeHidden();
  await expectVictory(game);
});

test('a cancelled finger moves nothing', async ({ game, page }) => {
  await game.resume(atPuzzle(3));
  const before = await cableOrder(game);
  await game.fingers.drag(await centre(cable(game, 0)), await centre(cable(game, 3)));
  await expect(cable(game, 3)).toHaveClass(/below/);
  await game.fingers.cancel();
  await expect(page.locator('.cable:is(.below, [aria-pressed=true])')).toHaveCount(0);
  expect(await cableOrder(game)).toEqual(before);
});

test.describe('on a stepped clock', () => {
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install({ time: 0 });
    await game.open();
    await page.clock.pauseAt(3_600_000);
  });

  test('a stall counts in full, a pause not at all, and 600 seconds end the run', async ({ game, page }) => {
    const timer = page.locator('#timer');
    await game.press('Enter');
    await page.clock.fastForward(300_000);
    await expect(timer).toHaveText('05:00');
    await game.press('F4');
    await expect(page.locator('.lab')).toBeHidden();
    await page.clock.fastForward(900_000);
    await game.press('F4');
    await page.clock.fastForward(299_000);
    await expect(timer).toHaveText('00:01');
    await expect(page.locator('.beacon')).toBeVisible();
    await page.clock.runFor(1500);
    await expect(timer).toHaveText('00:00');
    await expect(page.getByRole('alertdialog')).toContainText('Temps écoulé');
    await game.press('c');
    await expect(page.locator('.puzzle :checked')).toHaveCount(0);
    await page.clock.runFor(1000);
    await page.locator('#reset').click();
    await expectFreshRoom(game);
  });

  test('many resets leave one clock running', async ({ game, page }) => {
    await game.press('Enter');
    for (let reset = 0; reset < 5; reset++) await page.locator('#reset').click();
    await page.clock.runFor(10_000);
    await expect(page.locator('#timer')).toHaveText('09:50');
  });
});

test('time running out ends a drag in progress', async ({ game, page }) => {
  await page.clock.install();
  await game.resume(withSecondsLeft(atPuzzle(3), 50));
  const before = await cableOrder(game);
  await cable(game, 0).hover();
  await page.mouse.down();
  const { x, y } = await centre(cable(game, 3));
  await page.mouse.move(x, y, { steps: 4 });
  await expect(cable(game, 3)).toHaveClass(/below/);
  await page.clock.fastForward(50_000);
  await expect(page.locator('.cable:is(.below, [aria-pressed=true])')).toHaveCount(0);
  await page.mouse.up();
  await game.expectScreen('over');
  expect(await cableOrder(game)).toEqual(before);
});

const openDoor = (game) =>
  game
    .resume(atPuzzle(3))
    .then(() => sortCables(game, (from, to) => cable(game, from).dragTo(cable(game, to))));
const win = (game) => openDoor(game).then(() => game.expectResult());

const MOMENTS = {
  'the circuit': (game) => game.start().then(() => game.press('a', 'd')),
  'the opening door': openDoor,
  'a replay': (game) => win(game).then(() => game.button('watch').click()),
  'the keypad': (game) => game.resume(atPuzzle(2)).then(() => game.press('3', 'Enter', '7')),
  'a cable in hand, in the last minute': (game) =>
    game.resume(withSecondsLeft(atPuzzle(3), 50)).then(() => cable(game, 1).click()),
  'a pause': (game) => game.resume(atPuzzle(3)).then(() => game.press('F4')),
};

for (const [name, reach] of Object.entries(MOMENTS)) {
  test(`reset restores everything from ${name}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await reach(game);
    await page.locator('#reset').click();
    await expectFreshRoom(game);
    await expect(game.notice).toBeEmpty();
  });
}

test('reset is not on the title, nor under a finger that is playing Protocol', async ({ game, page }) => {
  await game.open('?mode=protocol');
  await expect(page.locator('#reset')).toBeHidden();
  await game.primary.tap();
  await game.expectScreen('playing');
  await expect(page.locator('#reset')).toBeHidden();
  await game.button('pause').tap();
  await expect(page.locator('#reset')).toBeVisible();
});

test('the circuit and the cables are accessible, and fit every size', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const puzzle of [1, 3]) {
    await game.resume(atPuzzle(puzzle));
    await expectAccessible(page);
    await expectToFit(page);
  }
});
