// Rooms whose set-up names no site. They are reached through saves, links and recordings.
import { doubleTap, expect, expectAccessible, expectToFit, openLinkTo, test } from '@arcade/e2e-shared';
import { createBot } from '@arcade/escape-lab-rules/bot';
import { generateRoom } from '@arcade/escape-lab-rules/content/room';
import { rulebook } from '@arcade/escape-lab-rules/rulebook';
import { rules } from '@arcade/escape-lab-rules/rules';
import { dailyTerms, dayAt, playWith, Run } from '@arcade/sim';
import { cable, sortCables, withSecondsLeft } from './steps';

const room = generateRoom(7, 3);
const until = (stop, level = 3) =>
  playWith(Run.start(rules, 7, { mode: 'protocol', timed: true, level }), createBot(), 500, stop);
const place = (page, name) => page.locator(`.lab button[name=${name}]`);
const key = (page, name) => page.getByRole('button', { name, exact: true });

// The screen-reader test plays a whole room by keyboard.
const PRESS = {
  touch: (game, target) => game.hesitate().then(() => target.tap()),
  pad: (game, target) => game.pad.choose(target),
};

for (const [device, pressWith] of Object.entries(PRESS)) {
  test(`a whole room, by ${device} alone`, async ({ game, page }) => {
    if (device === 'touch') await page.setViewportSize({ width: 320, height: 568 });
    const press = (target) => pressWith(game, target);
    const validate = () => (device === 'pad' ? game.pad.press('x') : press(page.locator('.submit')));
    const enter = async (station, digits) => {
      await press(place(page, station));
      for (const digit of digits) await press(page.locator(`[data-digit="${digit}"]`));
      await validate();
    };
    await game.openSaved(until(() => true));
    await press(game.primary);

    await expect(page.locator('.signposts button')).toHaveText(['Power']);
    await press(place(page, 'power'));
    for (const [index, on] of room.power.solution.entries())
      if (on) await press(page.getByRole('checkbox').nth(index));
    await expect(page.locator('.circuit :is(.lit, .live:has(path))')).toHaveCount(0);
    await validate();

    await expect(page.locator('.journal')).toContainText('not found yet');
    for (const thing of ['locker', 'toolbox', 'android', 'shelf', 'terminal', 'board']) {
      await press(place(page, thing));
      if (thing === 'board') await press(page.locator('.puzzle .uv'));
      await (device === 'pad' ? game.pad.press('b') : press(place(page, 'room')));
    }
    await expect(page.locator('.journal')).not.toContainText('not found yet');
    await expect(page.locator('.journal mark')).toContainText('Corrected');

    await enter('specimens', room.specimens.solution);
    await press(place(page, 'cables'));
    await sortCables(
      game,
      (from, to) => press(cable(game, from)).then(() => press(cable(game, to))),
      room.cableOrder,
    );
    await validate();
    await enter('keypad', room.code);
    await enter('core', room.core.solution);
    await game.expectResult();
    await expect(page.getByRole('alertdialog')).toContainText('Twelve badges out');
    await expect(page.locator('[data-result]')).toHaveText(/^III 0/);
  });
}

test('hints and a failed test take their time off the clock', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.openSaved(until(() => true, 1));
  await page.clock.pauseAt(3_600_000);
  await game.press('Enter');
  await place(page, 'power').click();
  await page.locator('summary').click();
  for (const [tier, time] of Object.entries({ where: '09:45', next: '09:15', answer: '08:15' })) {
    await place(page, tier).click();
    await expect(page.locator('#timer')).toHaveText(time);
  }
  await expect(page.getByRole('log').locator('p')).toHaveText([
    /^Look at lamp/,
    /From lamps? \d/,
    /^Answer: A = /,
  ]);
  await key(page, 'Test').click();
  await expect(page.locator('#timer')).toHaveText('07:55');
  const answer = await page.getByRole('log').locator('p').last().innerText();
  await game.press(...answer.match(/[A-F](?= = 1)/g), 'Enter');
  await expect(page.locator('#message')).toContainText('I am IRIS');
});

test('a double tap buys one hint, and on a station it tests and types nothing', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const commandsAfter = async (run, act) => {
    const before = run.recording.moves.length;
    await game.forget();
    await game.resume(run);
    await act();
    return (await game.pausedRun()).recording.moves.slice(before).map(([, command]) => command);
  };
  expect(
    await commandsAfter(
      until(() => true),
      () => doubleTap(game, place(page, 'power')),
    ),
  ).toEqual([{ go: 'power' }]);
  const typed = await commandsAfter(
    until(({ solved }) => solved.length === 1),
    async () => {
      await game.press('r');
      await doubleTap(game, place(page, 'keypad'));
    },
  );
  expect(typed.at(-1)).toEqual({ go: 'keypad' });
  const bought = await commandsAfter(
    until(({ at }) => at === 'power'),
    async () => {
      await page.locator('summary').tap();
      await doubleTap(game, place(page, 'next'));
    },
  );
  expect(bought).toHaveLength(1);
});

test('watching a friend’s room first makes the try practice, and the card says so', async ({
  game,
  page,
}) => {
  await openLinkTo(game, until().recording);
  await expect(page.getByRole('dialog')).toContainText('Watching shows the answers');
  await game.choose('watch');
  await expect(game.button('beat')).toHaveText('Play, unranked');
  await game.choose('beat');
  await expect(page.locator('#stage .stakes')).toContainText('Practice, not ranked');
});

test('the pad reaches the hints and the pencil marks', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.resume(until(({ at }) => at === 'keypad'));
  await game.pad.choose(page.locator('summary'));
  await game.pad.choose(place(page, 'next'));
  await expect(page.getByRole('log')).toContainText('in position');
  const digit = page.locator('.log button').nth(6);
  await game.pad.choose(digit);
  await expect(digit).toHaveAccessibleName(/crossed out/);
});

test('after a loss, overtime goes on from the same place, off the board', async ({ game, page }) => {
  await game.resume(
    withSecondsLeft(
      until(({ at }) => at === 'core'),
      1,
    ),
  );
  await game.expectResult();
  await game.press('Enter');
  await expect(page.locator('#timer')).toHaveText(/^10:0\d/);
  await game.press(...room.core.solution.map(String), 'Enter');
  await game.expectResult();
  await expect(page.getByRole('alertdialog')).toContainText('Time taken 10:');
  expect(await game.stored(game.key('scores:protocol'))).toBeNull();
  await game.button('watch').click();
  await game.expectScreen('replay');
});

test('no time limit counts up, but the daily run is always timed, at level 2', async ({ game, page }) => {
  await game.open();
  await page.getByRole('switch', { name: 'No time limit' }).click();
  await game.primary.click();
  await expect(page.locator('#timer')).toHaveText('00:01');
  await game.open();
  await game.button('daily').click();
  await game.press('Enter');
  expect((await game.pausedRun()).recording.setup).toEqual({
    mode: 'protocol',
    timed: true,
    level: 2,
    site: dailyTerms(rulebook, dayAt(Date.now())).site,
  });
});

test('the room and its stations are accessible, and the journal stays in view', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.resume(until(({ solved }) => solved.length === 1));
  await expectToFit(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator('summary').click();
  for (const name of ['terminal', 'board', 'keypad', 'cables', 'specimens']) {
    await place(page, name).click();
    await expectAccessible(page);
    await expect(page.locator('.journal')).toBeInViewport({ ratio: 1 });
    await game.press('r');
    await expect(place(page, name)).toBeFocused();
  }
});

test('on the smallest phone, a station and its clues are in view together', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.resume(until(({ hasShone, seen }) => hasShone && seen.length === 6));
  for (const [station, lastClue] of Object.entries({
    cables: page.locator('.journal .card', { hasText: `Note ${room.cables.clues.length}` }),
    keypad: page.locator('.journal .log li').nth(3),
    specimens: page.locator('.journal li', { hasText: 'flush' }).nth(2),
  })) {
    await game.press('r');
    await place(page, station).click();
    await expect(lastClue).toBeInViewport({ ratio: 0.95 });
    await expect(page.locator('.submit')).toBeInViewport({ ratio: 1 });
  }
});

test('Enter tests the station after a hint was bought by keyboard, and validates the cables', async ({
  game,
  page,
}) => {
  await game.resume(until(({ at }) => at === 'power', 2));
  await page.locator('summary').press('Enter');
  await game.hesitate();
  await place(page, 'next').press('Enter');
  await game.hesitate();
  await game.press(
    ...generateRoom(7, 2).power.solution.flatMap((on, index) => (on ? 'abcdef'[index] : [])),
    'Enter',
  );
  await expect(page.locator('#message')).toContainText('I am IRIS');
  await place(page, 'cables').click();
  await sortCables(
    game,
    (from, to) =>
      cable(game, from)
        .press('Space')
        .then(() => cable(game, to).press('Enter')),
    generateRoom(7, 2).cableOrder,
  );
  await game.hesitate();
  await game.press('Enter');
  expect((await game.pausedRun()).state).toMatchObject({
    solved: ['power', 'cables'],
    hints: [{ tier: 'next' }],
  });
});

test('on short screens, a bought hint and the sixth cable are in sight', async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.resume(until(({ at }) => at === 'power', 2));
  for (const target of [page.locator('summary'), place(page, 'where'), place(page, 'next')])
    await game.hesitate().then(() => target.tap());
  await expect(page.getByRole('log').locator('p').nth(1)).toBeInViewport({ ratio: 0.95 });
  await page.setViewportSize({ width: 667, height: 320 });
  await game.forget();
  await game.resume(until(({ at }) => at === 'cables'));
  await expect(cable(game, 5)).toBeInViewport({ ratio: 1 });
});

test('the keypad keeps its digits, and a chosen tank can be put back', async ({ game, page }) => {
  await game.resume(until(({ at }) => at === 'keypad'));
  await game.press('4', '1', 'r');
  await place(page, 'specimens').click();
  for (const digit of [2, 5, 2])
    await game.hesitate().then(() => page.locator(`[data-digit="${digit}"]`).click());
  await expect(page.locator('output')).toHaveText('5');
  await game.press('r');
  await place(page, 'keypad').click();
  await expect(page.locator('output')).toHaveText('41');
});
