import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { test } from '../fixture';
import type { Loudness } from '../render-sounds';
import type { Subject } from '../subject';
import { expectPlaying } from './steps';

/** −40 dB below full scale. */
const AUDIBLE = 0.01;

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

export function describeSound<G extends RuleTypes>({ sounds }: Subject<G>): void {
  test('rendered offline, each sound is audible and none clips, even all at once', async ({ page }) => {
    await page.addScriptTag({ content: await rendererScript() });
    const levels = await page.evaluate<Record<string, Loudness>>(
      `renderer.renderSounds(${JSON.stringify(sounds)})`,
    );
    if (process.env.SHOW_LEVELS) console.table(levels);
    expect(
      Object.entries(levels).filter(([, { peak, loudest }]) => peak >= 1 || !(loudest > AUDIBLE)),
    ).toEqual([]);
  });

  test('audio starts with a gesture and stops while paused', async ({ game, page }) => {
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          this.onstatechange = () => (document.body.dataset.audio = this.state);
        }
      };
    });
    await game.start();
    await expect(page.locator('body')).toHaveAttribute('data-audio', 'running');
    await game.press('F4');
    await expect(page.locator('body')).toHaveAttribute('data-audio', 'suspended');
    await game.press('F4');
    await expect(page.locator('body')).toHaveAttribute('data-audio', 'running');
  });

  test('without audio it plays on', async ({ game, page }) => {
    await page.addInitScript('delete window.AudioContext');
    await game.open();
    await game.press('Enter');
    await expectPlaying(game);
  });
}
