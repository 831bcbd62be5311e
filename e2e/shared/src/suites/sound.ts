import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { Ear } from '../ear';
import { test } from '../fixture';
import type { Loudness } from '../render-sounds';
import type { Subject } from '../subject';
import { expectPlaying } from './steps';

/** −40 dB below full scale. */
const AUDIBLE = 0.01;
const SILENT = 0.0001;

async function rendererScript(): Promise<string> {
  const entry = fileURLToPath(new URL('../render-sounds.ts', import.meta.url));
  const options = { write: false, lib: { entry, name: 'renderer', formats: ['iife' as const] } };
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    build: options,
  })) as Rolldown.RolldownOutput[];
  return bundle?.output[0].code ?? '';
}

export function describeSound<G extends RuleTypes>(subject: Subject<G>): void {
  test('rendered offline, each sound is audible and none clips, even all at once', async ({ page }) => {
    await page.addScriptTag({ content: await rendererScript() });
    const levels = await page.evaluate<Record<string, Loudness>>(
      `renderer.renderSounds(${JSON.stringify(subject.sounds)})`,
    );
    if (process.env.SHOW_LEVELS) console.table(levels);
    expect(
      Object.entries(levels).filter(([, { peak, loudest }]) => peak >= 1 || !(loudest > AUDIBLE)),
    ).toEqual([]);
  });

  test('audio starts as a finger lifts, stops while paused, and comes back after an interruption', async ({
    game,
    page,
  }) => {
    const ear = new Ear(page);
    await ear.listen();
    await game.openSaved(subject.midRun());
    await game.fingers.down({ x: 5, y: 5 });
    expect(await ear.state()).toBe('none');
    await game.fingers.up();
    await expect.poll(ear.state).toBe('running');
    await game.press('Enter');
    await expect.poll(ear.state).toBe('suspended');
    await game.press('F4');
    await expect.poll(ear.state).toBe('running');
    await ear.interrupt();
    await game.press('F9');
    await expect.poll(ear.state).toBe('running');
  });

  test('play is heard, and mute silences it', async ({ game, page }) => {
    const ear = new Ear(page);
    await ear.listen();
    await game.resume(subject.midRun());
    await expect.poll(ear.peak).toBeGreaterThan(AUDIBLE);
    await game.button('mute').click();
    await expect.poll(ear.peak).toBeLessThan(SILENT);
    await game.button('mute').click();
    await expect.poll(ear.peak).toBeGreaterThan(AUDIBLE);
  });

  test('without audio it plays on', async ({ game, page }) => {
    await page.addInitScript('delete window.AudioContext');
    await game.open();
    await game.press('Enter');
    await expectPlaying(game);
  });
}
