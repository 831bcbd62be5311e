import { setTimeout as sleep } from 'node:timers/promises';
import { linkTo, type Recording } from '@arcade/sim';
import { botRun } from './bot-run';
import { takeControls } from './hands';
import type { Scenario } from './scenario';
import type { Tab } from './tab';

const WATCHED_TICKS = 1800;

/** From a blank page to play. Gives a function that plays for some seconds. */
export async function start(tab: Tab, scenario: Scenario): Promise<(seconds: number) => Promise<number>> {
  const { page, cdp, url } = tab;
  const late = scenario.stage === 'late' ? scenario.late : undefined;
  await page.goto('about:blank');
  await cdp.send('Storage.clearDataForOrigin', {
    origin: new URL(url).origin,
    storageTypes: 'local_storage',
  });
  await page.goto(url);
  for (const [name, value] of Object.entries(scenario.stored ?? {}))
    await store(tab, scenario, name, JSON.stringify(value));
  if (scenario.stored) await page.reload();

  if (late) {
    const { save, ticksAtSave, recording } = await botRun(scenario, late);
    if (late.isWatched) await watch(tab, recording, ticksAtSave - WATCHED_TICKS);
    else {
      await openWithSave(tab, scenario, save);
      // By way of a pause, which spares the countdown.
      for (const key of ['Enter', 'F4', 'F4']) await page.keyboard.press(key);
    }
    await sleep(500);
    return takeControls(tab, late.isWatched ? { ...scenario, input: 'keyboard', keys: [] } : scenario);
  }

  for (const step of scenario.start) {
    if ('press' in step) await page.keyboard.press(step.press);
    else if ('click' in step) await page.click(step.click);
    else await sleep(step.wait);
  }
  return takeControls(tab, scenario);
}

async function store({ page }: Tab, { game = '' }: Scenario, name: string, text: string): Promise<void> {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [
    `${game}:v1:${name}`,
    text,
  ] as const);
}

export async function openWithSave(tab: Tab, scenario: Scenario, save: string): Promise<void> {
  await store(tab, scenario, `save:${scenario.mode}`, save);
  await tab.page.goto(tab.url);
  await sleep(500);
}

export async function watch({ page, url }: Tab, recording: Recording, fromStep: number): Promise<void> {
  await page.goto(`${url}#${await linkTo(recording)}`);
  await page.click('[name=watch]');
  await page.locator('.transport input').fill(String(fromStep));
}
