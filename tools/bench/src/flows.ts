import { setTimeout as sleep } from 'node:timers/promises';
import { linkTo, packRecording, replay, wrapParcel } from '@arcade/sim';
import type { Page } from '@playwright/test';
import { botRun, type Played } from './bot-run';
import { measureHalfHour, measureRestarts } from './endurance';
import { chooseScenarios, type Scenario } from './scenario';
import { openWithSave } from './start';
import { inTab, launchBrowser, type Tab } from './tab';

/** Times an act in the page, up to the frame after its effect shows. */
function timed(page: Page, act: string, isDone = 'true'): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const began = performance.now();
    ${act};
    while (!(${isDone})) await new Promise((resolve) => setTimeout(resolve));
    await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - began);
  })()`);
}

const onScreen = (screen: string): string => `document.documentElement.dataset.screen === '${screen}'`;
const PRESS_PRIMARY = `document.querySelector('[data-primary]').click()`;

async function openTitle({ page, url }: Tab): Promise<void> {
  await page.goto(url);
  await sleep(2000);
}

async function timeReplay(tab: Tab, { recording }: Played): Promise<Record<string, number>> {
  const { page } = tab;
  const link = await linkTo(recording);
  await openTitle(tab);
  const opening = await timed(page, `location.hash = '${link}'`, onScreen('replay'));
  await page.click('[name=watch]');
  await page.keyboard.press('Enter');
  const seeks: number[] = [];
  for (const share of [0.97, 0.13, 0.61, 0.59, 0.33, 0.84]) {
    const seek = `const bar = document.querySelector('.transport input'); bar.value = bar.max * ${share}; bar.dispatchEvent(new Event('input'))`;
    seeks.push(await timed(page, seek));
  }
  return { 'Link chars': link.length, 'Open link ms': opening, 'Worst seek ms': Math.max(...seeks) };
}

/** Of a backup that holds the run ten times. */
async function timeImport(tab: Tab, { game, mode }: Scenario, { recording }: Played): Promise<number> {
  const entries = Array.from({ length: 10 }, (_, day) => ({
    username: 'Bot',
    score: day,
    date: `2027-01-1${day}T00:00:00.000Z`,
  }));
  const replays = entries.map((entry) => ({ entry, replay: packRecording(recording) }));
  const content = {
    game,
    version: 1,
    settings: {},
    options: {},
    boards: { [mode]: entries },
    daily: [],
    replays,
    saves: [],
  };
  await openTitle(tab);
  await tab.page.click('[name=data]');
  await tab.page.evaluate(
    `document.querySelector('#pasted').value = '${await wrapParcel('backup', content)}'`,
  );
  return timed(tab.page, PRESS_PRIMARY, `document.documentElement.dataset.page === 'imported'`);
}

async function measureFlows(tab: Tab, scenario: Scenario, played: Played): Promise<Record<string, number>> {
  const { rules, recording, save } = played;
  const seconds = recording.ticks / (rules.time?.ticksPerSecond ?? 1);
  const began = performance.now();
  replay(rules, recording);
  const figures = {
    Minutes: Math.round(seconds / 60),
    Moves: recording.moves.length,
    '× real time': Math.round((seconds * 1000) / (performance.now() - began)),
    ...(await timeReplay(tab, played)),
    'Import ten ms': await timeImport(tab, scenario, played),
  };
  await openWithSave(tab, scenario, save);
  const resuming = await timed(tab.page, PRESS_PRIMARY, onScreen('playing'));
  // Past the countdown, so that there is something new to save.
  await sleep(1700);
  const pausing = await timed(tab.page, `document.querySelector('[name=pause]').click()`, onScreen('paused'));
  return { ...figures, 'Resume ms': resuming, 'Save ms': pausing };
}

const browser = await launchBrowser();
const flows: Record<string, Record<string, number>> = {};
const endurance: typeof flows = {};

for (const scenario of chooseScenarios(process.argv[2] ?? '', [], { seed: 4242 })) {
  const { game = '', runs } = scenario;
  for (const [index, plan] of runs.entries()) {
    const played = await botRun(scenario, plan);
    const lasting = (endurance[game] ??= await inTab(browser, scenario, measureRestarts));
    flows[`${scenario.name} ${index + 1}`] = await inTab(browser, scenario, (tab) =>
      measureFlows(tab, scenario, played),
    );
    if (played.recording.ticks >= 31 * 3600)
      Object.assign(lasting, await inTab(browser, scenario, (tab) => measureHalfHour(tab, played.recording)));
  }
}
await browser.close();
console.table(flows);
console.table(endurance);
