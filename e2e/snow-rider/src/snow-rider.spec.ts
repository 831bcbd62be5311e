import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectToFit, test } from '@arcade/e2e-shared';
import { packRecording, wrapParcel } from '@arcade/sim';
import { crashed, doomed, onOpenSnow, riddenFor } from './runs';

test.use({ viewport: { width: 844, height: 390 } });

async function commandsDuring(game, act) {
  const run = onOpenSnow();
  await game.openPaused(run);
  await game.primary.tap();
  await game.hesitate();
  await act();
  return (await game.pausedRun()).recording.moves
    .slice(run.recording.moves.length)
    .map(([, command]) => command);
}

test('a ride from the title ends in a crash, with a best score and a Restart button', async ({
  game,
  page,
}) => {
  await game.start('?seed=7&lang=fr');
  const { x, width } = await game.stat('score').boundingBox();
  expect(x + width / 2).toBeCloseTo(422, -1);
  // Fewer pixels are drawn sooner.
  await page.setViewportSize({ width: 422, height: 195 });
  await page.keyboard.down('q');
  await expect(page.getByRole('heading', { name: 'Game Over' })).toBeVisible({ timeout: 60_000 });
  await expect(game.primary).toHaveText('Redémarrer');
  expect(await game.stored(game.key('scores:classic'))).toMatchObject([
    { score: Number(await game.stat('score').innerText()) },
  ]);
});

test('each half steers, also under a thumb that slides to it, and the jump button jumps without steering, even together', async ({
  game,
  page,
}) => {
  const commands = await commandsDuring(game, async () => {
    const { x, y } = await page.getByRole('button', { name: 'Jump' }).boundingBox();
    expect([x > 600, y > 195]).toEqual([true, true]);
    await game.fingers.down({ x: 200, y: 250 }, 0);
    await page.waitForTimeout(400);
    await game.fingers.down({ x: x + 50, y: y + 50 }, 1);
    await game.fingers.up(1);
    await game.fingers.move({ x: 600, y: 250 }, 0);
    await game.fingers.up(0);
    await page.touchscreen.tap(600, 200);
    await page.waitForTimeout(400);
  });
  expect(commands).toEqual(['+left', 'jump', '-left', '+right', '-right', '+right', '-right']);
});

test('a swipe up jumps and does not steer', async ({ game, page }) => {
  const commands = await commandsDuring(game, () =>
    // In one task, since a slow machine would stretch the swipe into a hold.
    page.locator('#stage').evaluate((stage) => {
      for (const [type, clientY] of [
        ['pointerdown', 300],
        ['pointermove', 285],
        ['pointermove', 250],
        ['pointermove', 254],
        ['pointerup', 254],
      ]) {
        stage.dispatchEvent(
          new PointerEvent(type, { bubbles: true, pointerType: 'touch', clientX: 600, clientY }),
        );
      }
      return new Promise((resolve) => setTimeout(resolve, 300));
    }),
  );
  expect(commands).toEqual(['jump']);
});

const INTERRUPTIONS = {
  'the window loses the focus': (game) => game.page.evaluate(() => dispatchEvent(new Event('blur'))),
  'Meta is pressed': (game) => game.page.keyboard.down('Meta').then(() => game.page.keyboard.up('Meta')),
};
for (const [cause, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a held key is let go when ${cause}`, async ({ game, page }) => {
    const commands = await commandsDuring(game, async () => {
      await page.keyboard.down('ArrowLeft');
      await interrupt(game);
      if ((await game.screen()) === 'paused') await game.press('F4');
      await game.press('Space');
    });
    expect(commands).toEqual(['+left', '-left', 'jump']);
  });
}

test('a held button is let go when the pad is unplugged', async ({ game }) => {
  const commands = await commandsDuring(game, async () => {
    await game.pad.hold('left');
    await game.pad.unplug();
    await game.press('Space');
  });
  expect(commands).toEqual(['+left', '-left', 'jump']);
});

test('a pad steers and jumps', async ({ game }) => {
  expect(await commandsDuring(game, () => game.pad.press('left', 'a'))).toEqual(['+left', '-left', 'jump']);
});

test('a lost context pauses, and the same picture comes back', async ({ game, page }) => {
  await game.resume(onOpenSnow(), { [game.key('settings')]: { reducedMotion: true, hasPlayed: true } });
  const context = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await context.evaluate((lose) => lose.loseContext());
  await game.expectScreen('paused');
  await expect(game.notice).toContainText('interrupted');
  await context.evaluate((lose) => lose.restoreContext());
  await expect(game.notice).toBeEmpty();
  await game.press('Enter');
  const [red, , blue] = await page.evaluate(
    () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const gl = document.querySelector('canvas').getContext('webgl2');
          const pixel = new Uint8Array(4);
          gl.readPixels(
            gl.drawingBufferWidth / 2,
            gl.drawingBufferHeight / 6,
            1,
            1,
            gl.RGBA,
            gl.UNSIGNED_BYTE,
            pixel,
          );
          resolve([...pixel]);
        }),
      ),
  );
  // The sled's wood, or the snow between two planks, but not the black of an empty canvas.
  expect(red + blue).toBeGreaterThan(90);
});

test('without WebGL 2 it says so, and no run goes on unseen', async ({ game, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.open();
  await expect(game.notice).toContainText('WebGL 2');
  await game.press('Enter');
  await game.expectScreen('paused');
});

test('the title shows before the script arrives', async ({ game, page }) => {
  await page.context().route('**/index.html', async (route) => {
    const html = readFileSync(new URL(game.address), 'utf8');
    await route.fulfill({ contentType: 'text/html', body: html.slice(0, html.indexOf('<script')) });
  });
  await page.goto(game.address);
  await expect(page.getByRole('img', { name: 'Snow Rider 3D' })).toBeInViewport();
});

test('an expedition has its own board, and its gifts unlock a sled', async ({ game, page }) => {
  const progress = { gifts: 39, missionsDone: [], farthest: { classic: 0, expedition: 0 } };
  await game.resume(doomed('expedition'), { [game.key('progress')]: progress });
  await game.expectResult();
  await expect(page.getByText('New sled: Lantern')).toBeVisible();
  await expectAccessible(page);
  await expectToFit(page);
  expect([
    await game.stored(game.key('scores:classic')),
    (await game.stored(game.key('scores:expedition'))).length,
  ]).toEqual([null, 1]);
  await game.choose('menu', 'own');
  await game.hesitate();
  await page.getByRole('button', { name: 'Lantern' }).click();
  await expect(page.getByRole('button', { name: '150 gifts' })).toBeDisabled();
  await expect(page.locator('.missions li')).toHaveCount(3);
  expect(await game.stored(game.key('options'))).toMatchObject({ sled: 1 });
});

test('a mission that was announced is ticked in the pause menu, and outlasts a restart', async ({
  game,
  page,
}) => {
  const run = onOpenSnow();
  run.state.sled.z = 295;
  await game.resume(run);
  await expect(page.locator('.banner')).toContainText('Mission complete');
  await game.press('F4');
  await expect(page.locator('.missions li', { hasText: '300' })).toContainText('Mission complete');
  await game.choose('restart');
  expect((await game.stored(game.key('progress'))).missionsDone).toContain('distance:300');
});

test("a challenge is raced against the friend's run, which is kept with the save", async ({ game }) => {
  const { recording } = crashed(riddenFor(600));
  await game.open(`#${await wrapParcel('replay', packRecording(recording))}`);
  await game.button('beat').click();
  expect((await game.pausedRun()).rival).toEqual(recording);
});
