import { expect, expectAccessible, expectToFit, freeze, openLinkTo, test } from '@arcade/e2e-shared';
import { otherSeatsOf, playWith, Run, startSeats } from '@arcade/sim';
import { createBot } from '@arcade/tetris-rules/bot';
import { rulebook } from '@arcade/tetris-rules/rulebook';
import { rules } from '@arcade/tetris-rules/rules';
import { stackHeight } from '@arcade/tetris-rules/well';

const pressesOf = ({ moves }) =>
  moves.map(([, command]) => command).filter((command) => typeof command === 'string' && command[0] !== '-');
const pressesAtEachSeat = async (game) => {
  const { recording } = await game.pausedRun();
  return [recording, ...recording.others].map(pressesOf);
};

/** A match as a test would resume it, after `prepare` has played its two runs. */
function matchOf(setup, prepare = () => undefined) {
  const save = startSeats(rulebook, 3, { level: 1, ...setup });
  prepare(...[save, ...otherSeatsOf(save)].map((seat) => new Run(rules, seat)));
  return { save, recording: save.recording };
}

const dropUntil = (run, isDone) => {
  while (!isDone(run.state)) run.apply('drop');
};

test('two halves of the keyboard play a well each, to a result, a replay of both and a rematch', async ({
  game,
  page,
}) => {
  const matchPoint = matchOf({ mode: 'duel' }, (left, right) => {
    for (let round = 0; round < 2; round++) {
      dropUntil(left, ({ player }) => player.toppedOut);
      right.apply('survived');
      for (const run of [left, right]) playWith(run, () => undefined, 190);
    }
  });
  await game.resume(matchPoint);
  await game.press('a', 'ArrowRight', 'w', 'ArrowDown', 'x', 'l', 'ShiftRight', 'ShiftLeft', 'Enter');
  expect((await pressesAtEachSeat(game)).map((presses) => presses.slice(-5))).toEqual([
    ['drop', '+left', 'cw', '+soft', 'hold'],
    ['+right', 'ccw', '+soft', 'hold', 'drop'],
  ]);
  await game.press('F4');
  await game.whilePlaying(() => game.press('Space'));
  await game.expectResult();
  await expect(page.getByRole('heading', { name: 'Player 2 wins!' })).toBeVisible();
  await expectAccessible(page);
  await game.choose('watch');
  await expect(page.locator('.own')).toHaveCount(2);
  await page.getByRole('slider', { name: 'Position' }).fill('300');
  await expect(page.locator('.rounds').last()).toHaveAttribute('data-wins', '2');
  await game.press('Escape');
  await game.hesitate();
  await game.press('Enter');
  await expect(page.locator('[data-wins="0"]')).toHaveCount(2);
});

test('on an upright tablet the far well is turned, and each end takes its own fingers at once', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await game.openPaused(matchOf({ mode: 'duel' }));
  await freeze(game);
  await game.primary.tap();
  await game.hesitate();
  await game.fingers.drag({ x: 400, y: 800 }, { x: 365, y: 800 }, 400, 0);
  await game.fingers.drag({ x: 400, y: 300 }, { x: 365, y: 300 }, 400, 1);
  await game.fingers.cancel();
  await game.fingers.drag({ x: 400, y: 400 }, { x: 400, y: 200 }, 80);
  await game.fingers.up();
  await expectAccessible(page);
  await expectToFit(page);
  const [near, far] = await pressesAtEachSeat(game);
  expect([near, far[0], far.at(-1)]).toEqual([['+left'], '+right', 'drop']);
});

test('two pads play a well each', async ({ game, page }) => {
  await game.resume(matchOf({ mode: 'duel' }));
  const hold = (...buttons) =>
    page.evaluate(
      (down) =>
        new Promise((resolve) => {
          const padOf = (button) => ({
            mapping: 'standard',
            axes: [0, 0],
            buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === button })),
          });
          navigator.getGamepads = () => (resolve(), [null, ...down.map(padOf)]);
        }),
      buttons,
    );
  for (const buttons of [
    [0, -1],
    [-1, 1],
    [2, 12],
  ])
    await hold(...buttons);
  expect(await pressesAtEachSeat(game)).toEqual([
    ['cw', 'hold'],
    ['ccw', 'drop'],
  ]);
});

test('a rival thinks in a worker, and a win opens the next and leads to it', async ({ game, page }) => {
  await game.open('?mode=ladder');
  await expect(page.getByRole('button', { name: 'Molo, locked' })).toBeDisabled();
  const nearlyWon = matchOf({ mode: 'ladder', rung: 1 }, (_, rival) => {
    dropUntil(rival, ({ player }) => stackHeight(player.well) > 12);
    rival.apply({ garbage: 8 });
  });
  const worker = page.waitForEvent('worker');
  await game.resume(nearlyWon);
  await worker;
  await expect(game.stat('apm')).toBeVisible();
  await expect(game.stat('score')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Pico is beaten!' })).toBeVisible({ timeout: 20_000 });
  await game.expectResult();
  await expect(game.primary).toHaveText('Face Molo');
  await game.press('Enter');
  await expect(page.locator('.who')).toHaveText('Molo');
  await expectToFit(page);
  await game.open('?mode=ladder');
  await expect(page.getByRole('button', { name: 'Pico, won' })).toBeEnabled();
  await expect(page.getByRole('button', { name: 'Quadra, locked' })).toBeDisabled();
});

test('a challenge shows the friend’s well playing beside the player’s', async ({ game, page }) => {
  const { recording } = playWith(Run.start(rules, 3, { mode: 'sprint', level: 1 }), createBot(), 10_000);
  await openLinkTo(game, { ...recording, sender: 'Zoé' });
  await game.choose('beat');
  await expect(page.locator('.who')).toHaveText('Zoé');
  await expect(game.stat('other')).toHaveText('40');
  await expect(game.stat('other')).not.toHaveText('40');
  await expect(game.stat('left')).toHaveText('40');
});

test('the review shows better placements, and play goes on from one, unranked', async ({ game, page }) => {
  await game.start();
  await game.whilePlaying(() => game.press('Space'));
  await game.choose('own');
  const marks = page.getByRole('group', { name: 'Costliest' }).getByRole('button');
  await expect(marks).not.toHaveCount(0);
  await expect(page.locator('.diagrams .piece')).toHaveCount(2);
  await expect(page.locator('.stakes')).toHaveText('Yours covers empty cells.');
  await expectAccessible(page);
  await expectToFit(page);
  await marks.last().click();
  await game.choose('take-over');
  const { recording, state } = await game.pausedRun();
  expect([recording.practice, state.player.placed > 0]).toEqual([true, true]);
  await game.press('F4');
  await game.whilePlaying(() => game.press('Space'));
  expect(await game.stored(game.key('scores:classic'))).toHaveLength(1);
});

test('the lesson says each step for the device in use, and leads to the ladder', async ({ game, page }) => {
  const lesson = page.locator('.briefing .lesson');
  await game.start('?mode=lesson');
  await expect(lesson).toContainText(/1\/5.*Space\s+drop/s);
  await game.press('d', 'd', 'd', 'd', 'Space');
  await expect(lesson).toContainText('2/5');
  await page.touchscreen.tap(300, 300);
  await expect(lesson).toContainText('Tap to rotate');
  const lastStep = playWith(
    Run.start(rules, 1, { mode: 'lesson', level: 1 }),
    createBot(),
    5000,
    (state) => state.lesson.step === 4,
  );
  await game.resume(lastStep);
  await game.press('w', ...Array(20).fill('x'), 'w', 'Space');
  await expect(page.locator('.feat-call')).toContainText('T-spin Double');
  await game.expectResult();
  await expect(game.primary).toHaveText('Face Pico');
});
