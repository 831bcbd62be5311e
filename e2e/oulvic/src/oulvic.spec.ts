import { expect, test } from '@arcade/e2e-shared';
import { createBot } from '@arcade/oulvic-rules/bot';
import { rules } from '@arcade/oulvic-rules/rules';
import { playWith, Run } from '@arcade/sim';

const commandsOf = async (game) => (await game.pausedRun()).recording.moves.map(([, command]) => command);

function botRun(mode, stop) {
  return playWith(Run.start(rules, 7, { mode }), createBot('points'), Infinity, stop);
}

/** Makes each frame a tenth of a second, the longest that the loop accepts. */
const hurry = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    let time = 0;
    window.requestAnimationFrame = (callback) => request(() => callback((time += 100)));
  });

test('from the title to a saved score, beside a list left by the original game', async ({ game, page }) => {
  const original = [
    { username: 'Un nom bien plus long que vingt lettres', score: 99_990, date: '2025-12-01T10:00:00.000Z' },
    { username: 'Anonyme', score: 0, date: '2025-12-02T10:00:00.000Z' },
  ];
  await hurry(page);
  await game.openWith({ pacmanScores: original }, '?seed=7');
  await page.locator('#menu [name=player]').fill('Zoé');
  await game.press('Enter');
  await expect(page.locator('#stage .board bdi')).toHaveText(original.map(({ username }) => username));
  await expect(game.stat('lives')).toHaveText('3');
  await expect(page.locator('#stage .credits')).toContainText('Ludo and Syoul');
  await game.whilePlaying(() => game.press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'));
  await expect(game.stat('lives')).toHaveText('0');
  const score = Number(await game.stat('score').innerText());
  expect(await game.stored('pacmanScores')).toEqual([
    original[0],
    { username: 'Zoé', score, date: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/) },
    original[1],
  ]);
});

test('arrows, WASD, ZQSD, a short swipe and a pad all steer; typing a name does not', async ({
  game,
  page,
}) => {
  const run = Run.start(rules, 7, { mode: 'classic' });
  for (const ghost of run.state.ghosts) ghost.waits = 100_000;
  await game.resume(run);
  await game.press('ArrowUp', 'q', 'w', 'a', 'z', 's', 'd');
  await game.fingers.drag({ x: 300, y: 400 }, { x: 300, y: 376 });
  await game.fingers.cancel();
  await game.pad.press('left');
  await page.locator('#stage [name=player]').pressSequentially('wasd p');
  await game.press('ArrowUp', 'Enter', 'ArrowDown');
  expect(await commandsOf(game)).toEqual('up left up left up down right up left down'.split(' '));
});

test('a hunt is told in words, and the fourth cherry brings level 2', async ({ game, page }) => {
  await game.openSaved(botRun('classic', ({ huntTicks }) => huntTicks > 0));
  await expect(page.locator('.status')).toHaveText('Hunted!');
  await game.resume(botRun('classic', ({ phase }) => phase === 'cleared'));
  await expect(game.stat('level')).toHaveText('2');
});

test('a reload while the last life is being lost leaves the score on the board, and no run', async ({
  game,
  page,
}) => {
  const idleFor = (ticks, stop) =>
    playWith(
      botRun('classic', ({ score }) => score > 200),
      () => undefined,
      ticks,
      stop,
    );
  const caught = idleFor(Infinity, ({ lives }) => lives === 0);
  await game.resume(idleFor(caught.recording.ticks - idleFor(0).recording.ticks - 10));
  await expect(game.stat('lives')).toHaveText('0');
  expect(await game.stored('pacmanScores')).toMatchObject([{ score: caught.state.score }]);
  await page.reload();
  await expect(page.locator('.best b')).toHaveText(String(caught.state.score));
  await expect(game.primary).not.toHaveText('Resume');
});

test('the replay button starts over, and takes the keys back from the name field', async ({ game, page }) => {
  await game.resume(botRun('classic', ({ score }) => score > 200));
  await page.locator('#stage [name=player]').click();
  await page.locator('#stage').getByRole('button', { name: 'Play again' }).click();
  await expect(game.stat('score')).toHaveText('0');
  await game.press('ArrowRight', 'Space');
  expect(await commandsOf(game)).toEqual(['right']);
});

test('a frenzy ends after five minutes, on a board of its own', async ({ game, page }) => {
  const run = botRun('frenzy', ({ playTicks }) => playTicks > 60);
  run.state.playTicks = 18_000 - 60;
  await game.resume(run);
  await expect(page.getByRole('heading', { name: 'Time’s up!' })).toBeVisible();
  await expect(game.stat('time')).toHaveText('00:00');
  expect([await game.stored('pacmanScores'), (await game.stored(game.key('scores:frenzy'))).length]).toEqual([
    null,
    1,
  ]);
});
