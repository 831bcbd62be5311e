import { expect, expectAccessible, expectToFit, freeze, openLinkTo, test } from '@arcade/e2e-shared';
import { otherSeatsOf, playWith, Run, startSeats } from '@arcade/sim';
import { createRider, RIDERS } from '@arcade/snow-rider-rules/descent/bot';
import { layoutOf } from '@arcade/snow-rider-rules/descent/layout';
import { rideOf } from '@arcade/snow-rider-rules/descent/rides';
import { rulebook } from '@arcade/snow-rider-rules/rulebook';
import { rules } from '@arcade/snow-rider-rules/rules';

// Without a GPU, each pixel of the valley costs time.
test.use({ viewport: { width: 568, height: 320 } });

/** Every seat ridden until the first is some metres from the line. */
function nearTheLine(mode, course, metres, riders) {
  const save = startSeats(rulebook, 1, { mode, course });
  const [first, ...others] = [save, ...otherSeatsOf(save)].map((seat) => new Run(rules, seat));
  playWith(first, createRider(riders[0]), 1e5, ({ sled }) => sled.z > layoutOf(course, 1).length - metres);
  for (const other of others) playWith(other, createRider(riders[1], 2), save.recording.ticks);
  return { save, recording: save.recording };
}

test('the medals of a course open the next mountain, and its result leads there', async ({ game, page }) => {
  const awards = Object.fromEntries([1, 2, 3, 4, 5].map((course) => [`${course}:time`, 1]));
  await game.openSaved(nearTheLine('courses', 6, 8, [RIDERS.gold]), {
    [game.key('awards')]: awards,
    [game.key('options')]: { course: 6 },
  });
  await expect(page.getByRole('button', { name: /^Glacier, 5.8 medals/ })).toBeDisabled();
  await game.press('Enter', 'F4', 'F4');
  await game.expectResult();
  await expect(page.locator('.won .grade-3')).toHaveCount(3);
  await expectAccessible(page);
  await expectToFit(page);
  expect(await game.stored(game.key('scores:courses-6'))).toHaveLength(1);
  await game.press('Enter');
  expect((await game.pausedRun()).recording.setup).toEqual({ mode: 'courses', course: 7 });
});

test('a friend’s link puts them in the pack of that course, by name, beside the medal’s ghost', async ({
  game,
  page,
}) => {
  await openLinkTo(game, { ...rideOf('silver', 1).recording, sender: 'Zoé' });
  await game.open('?mode=courses');
  await game.press('Enter');
  await expect(page.locator('.tags bdi')).toHaveText(['Zoé', 'Bronze']);
  await expect(game.stat('position')).toHaveText('1/3');
  await expect(page.locator('.briefing .lesson')).toContainText('1/10');
});

test('two players race with a half of the keyboard each, until both are over the line', async ({
  game,
  page,
}) => {
  const race = nearTheLine('race', 2, 25, [RIDERS.steady, RIDERS.steady]);
  await game.openPaused(race);
  await freeze(game);
  await game.press('F4', 'ArrowUp', 'w', 'w');
  await expect(page.locator('[data-seat] [data-stat=position]')).toHaveText([/^\d\/2$/, /^\d\/2$/]);
  await expectAccessible(page);
  await expectToFit(page);
  const { recording } = await game.pausedRun();
  const jumpsAt = ({ moves }) =>
    moves.filter(([tick, command]) => tick === recording.ticks && command === 'jump').length;
  expect([recording, ...recording.others].map(jumpsAt)).toEqual([2, 1]);
  await game.open('?mode=race');
  await game.press('Enter', 'F4', 'F4');
  await expect(page.getByRole('heading', { name: /Player . wins/ })).toBeVisible({ timeout: 20_000 });
  await game.choose('watch');
  await game.expectScreen('replay');
});

test('at the two ends of a tablet, each player’s left is their own', async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 640 });
  await game.openPaused(nearTheLine('race', 2, 1e4, [RIDERS.steady, RIDERS.steady]));
  await freeze(game);
  await game.primary.tap();
  await game.hesitate();
  await game.fingers.down({ x: 150, y: 480 }, 0);
  await game.fingers.down({ x: 150, y: 160 }, 1);
  await page.waitForTimeout(300);
  const { recording } = await game.pausedRun();
  expect([recording, ...recording.others].map(({ moves }) => moves)).toEqual([
    [[0, '+left']],
    [[0, '+right']],
  ]);
});

test('a ghost on the same line leaves the colours of the player’s sled alone', async ({ game, page }) => {
  const run = playWith(Run.start(rules, 7, { mode: 'classic' }), () => undefined, 20);
  const rival = playWith(Run.start(rules, 7, { mode: 'classic' }), () => undefined, 1e5).recording;
  const sledIn = async (save) => {
    await game.forget();
    await game.openPaused(
      { save, recording: save.recording },
      { [game.key('settings')]: { reducedMotion: true, hasPlayed: true } },
    );
    await page.addStyleTag({ content: '#overlay { display: none !important }' });
    return page.screenshot({ clip: { x: 276, y: 280, width: 16, height: 12 } });
  };
  expect((await sledIn({ ...run.save, rival })).equals(await sledIn(run.save))).toBe(true);
});
