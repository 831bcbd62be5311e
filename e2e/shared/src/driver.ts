import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILDS } from '@arcade/browser';
import type { RulebookTypes, RuleTypes, Run, Save } from '@arcade/sim';
import { expect, type Locator, type Page } from '@playwright/test';
import { Fingers } from './fingers';
import { Pad } from './pad';
import { savesIn } from './stored';

/** Longer than the quiet that any guard against stray presses waits for. */
const HESITATION_MS = 500;

/** Puts the page's clock forward, so that the next press is no second tap. It is quicker than waiting. */
export async function hesitate(page: Page): Promise<void> {
  await page.evaluate((milliseconds) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + milliseconds;
  }, HESITATION_MS);
}

/** A built game in a page, driven as a player would. */
export class Driver {
  readonly page: Page;
  readonly id: string;
  readonly fingers: Fingers;
  readonly pad: Pad;
  /** The build, from disk. */
  address: string;

  constructor(page: Page, id: string) {
    this.page = page;
    this.id = id;
    this.fingers = new Fingers(page);
    this.pad = new Pad(page);
    this.address = pathToFileURL(join(BUILDS, id, 'index.html')).href;
  }

  get primary(): Locator {
    return this.page.locator('[data-primary]');
  }

  get notice(): Locator {
    return this.page.locator('.notice');
  }

  /** A button of the shell, by its `name` attribute. */
  button(name: string): Locator {
    return this.page.locator(`#menu button[name="${name}"]`).first();
  }

  stat(name: string): Locator {
    return this.page.locator(`[data-stat="${name}"]`);
  }

  /** The stored key for a name such as `settings`. */
  key(name: string): string {
    return `${this.id}:v1:${name}`;
  }

  async open(query = '?seed=7'): Promise<void> {
    await this.page.goto(this.address + query);
    await this.page.locator('html[data-screen]').waitFor({ state: 'attached' });
  }

  /** Opens the game with these stored values, by full key. */
  async openWith(stored: Record<string, unknown>, query = ''): Promise<void> {
    await this.leave();
    await this.page.evaluate((entries) => {
      for (const [key, value] of entries)
        localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
    }, Object.entries(stored));
    await this.open(query || '?again');
  }

  /** As on a first visit. */
  async openEmpty(): Promise<void> {
    await this.forget();
    await this.open('');
  }

  /** Leaves the game, and erases all that is stored. */
  async forget(): Promise<void> {
    await this.leave();
    await this.page.evaluate(() => localStorage.clear());
  }

  /** Goes to a page that shares the game's storage. From disk any file does, and a picture costs nothing to open. */
  private async leave(): Promise<void> {
    if (this.address.startsWith('http')) await this.open('?leaving');
    else await this.page.goto(pathToFileURL(join(BUILDS, this.id, 'icon-192.png')).href);
  }

  /** From a fresh title to play, by keyboard. */
  async start(query?: string): Promise<void> {
    await this.open(query);
    await this.press('Enter');
    if ((await this.screen()) === 'setup') await this.press('Enter');
    await this.expectScreen('playing');
    await this.hesitate();
  }

  /** Opens the title with a run waiting, stored as the first release did. This is how tests reach a late state. */
  async openSaved<G extends RuleTypes>(run: Run<G>, stored: Record<string, unknown> = {}): Promise<void> {
    const { mode } = run.recording.setup as { mode: string };
    await this.openWith({ [this.key(`save:${mode}`)]: run.save, ...stored }, `?mode=${mode}`);
  }

  /** With a run resumed and paused at once, so that in an action game not a tick has passed. */
  async openPaused<G extends RuleTypes>(run: Run<G>, stored?: Record<string, unknown>): Promise<void> {
    await this.openSaved(run, stored);
    await this.press('Enter', 'F4');
    await this.expectScreen('paused');
  }

  /** By way of a pause, which spares the countdown. */
  async resume<G extends RuleTypes>(run: Run<G>, stored?: Record<string, unknown>): Promise<void> {
    await this.openPaused(run, stored);
    await this.press('F4');
    await this.expectScreen('playing');
    await this.hesitate();
  }

  hesitate(): Promise<void> {
    return hesitate(this.page);
  }

  /** Presses buttons of the shell, by name, as a player who looks before each press. */
  async choose(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.hesitate();
      await this.button(name).click();
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  screen(): Promise<string | null> {
    return this.page.locator('html').getAttribute('data-screen');
  }

  async expectScreen(screen: string): Promise<void> {
    await expect(this.page.locator('html')).toHaveAttribute('data-screen', screen);
  }

  /** Waits for the result screen, and until it takes presses. */
  async expectResult(): Promise<void> {
    await this.expectScreen('over');
    await this.hesitate();
  }

  /** Repeats an action for as long as the run is being played. */
  async whilePlaying(act: () => Promise<unknown>): Promise<void> {
    while ((await this.screen()) === 'playing') await act();
  }

  /** All of local storage. */
  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
  }

  async stored<T>(key: string): Promise<T> {
    return JSON.parse((await this.storage())[key] ?? 'null') as T;
  }

  /** The saved runs, latest first. */
  async saves<G extends RulebookTypes>(): Promise<Save<G>[]> {
    return savesIn(this.id, await this.storage());
  }

  /** The run as it stands, read from the save that a pause writes. It is left paused. */
  async pausedRun<G extends RulebookTypes>(): Promise<Save<G>> {
    if ((await this.screen()) === 'playing') await this.press('F4');
    await this.expectScreen('paused');
    const [latest] = await this.saves<G>();
    if (!latest) throw new Error('No run is saved');
    return latest;
  }
}
