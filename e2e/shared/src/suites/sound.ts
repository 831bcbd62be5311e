import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { Ear } from '../ear';
import { test } from '../fixture';
import type { Loudness } from '../render-sounds';
import type { Subject } from '../subject';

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
}
