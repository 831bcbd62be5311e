import { findChromium, QUIET_FLAGS, serve } from '@arcade/browser';
import { packRecording, replay, wrapParcel } from '@arcade/sim';
import { chromium, type Page } from '@playwright/test';
import { botRun, finished } from './bot-run';
import { ownScenarios, type BotRun } from './scenario';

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
const click = (selector: string): string => `document.querySelector('${selector}').click()`;

async function measureFlows(
  page: Page,
  url: string,
  game: string,
  plan: BotRun,
): Promise<Record<string, number>> {
  const run = await botRun(game, plan);
  const isLive = !run.outcome;
  const save = JSON.stringify(run.save);
  const { recording, rules } = finished(run, plan);
  const packed = packRecording(recording);
  const link = await wrapParcel('replay', packed);
  const seconds = recording.ticks / (rules.time?.ticksPerSecond ?? 1);
  const began = performance.now();
  replay(rules, recording);
  const figures: Record<string, number> = {
    Minutes: Math.round(seconds / 60),
    Moves: recording.moves.length,
    'Link chars': link.length,
    '× real time': Math.round((seconds * 1000) / (performance.now() - began)),
  };
  const open = async (): Promise<void> => {
    await page.goto(`${url}?mode=${plan.setup.mode}`);
    await page.waitForTimeout(2000);
  };

  await open();
  figures['Open link ms'] = await timed(page, `location.hash = '${link}'`, onScreen('replay'));
  await page.click('[data-primary]');
  const seeks: number[] = [];
  for (const share of [0.97, 0.13, 0.61, 0.59, 0.33, 0.84]) {
    const seek = `const bar = document.querySelector('.transport input'); bar.value = bar.max * ${share}; bar.dispatchEvent(new Event('input'))`;
    seeks.push(await timed(page, seek));
  }
  figures['Worst seek ms'] = Math.max(...seeks);

  const entries = Array.from({ length: 10 }, (_, day) => ({
    username: 'Bot',
    score: day,
    date: `2027-01-1${day}T00:00:00.000Z`,
  }));
  const boards = { [plan.setup.mode]: entries };
  const replays = entries.map((entry) => ({ entry, replay: packed }));
  const backup = await wrapParcel('backup', {
    game,
    version: 1,
    settings: {},
    options: {},
    boards,
    daily: [],
    replays,
    saves: [],
  });
  await open();
  await page.click('[name=data]');
  await page.evaluate(`document.querySelector('#pasted').value = '${backup}'`);
  figures['Import ten ms'] = await timed(
    page,
    click('[data-primary]'),
    `document.querySelector('.notice').textContent.trim()`,
  );

  if (isLive) {
    await page.evaluate((text) => localStorage.setItem(text[0], text[1]), [
      `${game}:v1:save:${plan.setup.mode}`,
      save,
    ] as const);
    await open();
    figures['Resume ms'] = await timed(page, click('[data-primary]'), onScreen('paused'));
  }
  return figures;
}

/** The heap after a collection, at the 10th restart and at the 110th. */
async function measureRestarts(page: Page, url: string): Promise<Record<string, number>> {
  const cdp = await page.context().newCDPSession(page);
  const heapAfter = async (restarts: number): Promise<number> => {
    for (let count = 0; count < restarts; count++) await page.keyboard.press('F2', { delay: 40 });
    await page.waitForTimeout(1500);
    await cdp.send('HeapProfiler.collectGarbage');
    return Math.round((await cdp.send('Runtime.getHeapUsage')).usedSize / 1000);
  };
  await page.goto(url);
  while (!(await page.evaluate(onScreen('playing')))) await page.keyboard.press('Enter');
  return { 'Heap kB, 10 restarts': await heapAfter(10), 'Heap kB, 110 restarts': await heapAfter(100) };
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
const flows: Record<string, Record<string, number>> = {};
const restarts: typeof flows = {};
for (const {
  name,
  game,
  folder,
  viewport: [width, height],
  runs,
} of ownScenarios()) {
  if (!game || !new RegExp(process.argv[2] ?? '').test(name)) continue;
  const site = await serve(folder);
  const inFreshPage = async (
    take: (page: Page) => Promise<Record<string, number>>,
  ): Promise<Record<string, number>> => {
    const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: 'block' });
    return take(page).finally(() => page.close());
  };
  for (const plan of runs)
    flows[`${game} ${plan.setup.mode} ${plan.steps}`] = await inFreshPage((page) =>
      measureFlows(page, site.url, game, plan),
    );
  restarts[game] ??= await inFreshPage((page) => measureRestarts(page, site.url));
  site.close();
}
await browser.close();
console.table(flows);
console.table(restarts);
