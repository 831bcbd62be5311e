import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import {
  allProcessesDuring,
  countsDuring,
  cpuDuring,
  longestSlowedTask,
  PROBE,
  SLOW_PHONE,
} from './instruments';
import { chooseScenarios, type Scenario } from './scenario';
import { start } from './start';
import { inTab, launchBrowser, type Tab } from './tab';

type Figures = Record<string, number>;

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
/** A game draws its scene just after its first frame, so the fifth is when a player has it all. */
const FIFTH_FRAME = `window.fifthFrame = new Promise((resolve) => addEventListener('load', async () => {
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  resolve(performance.now());
}))`;

async function load({ page, cdp, url }: Tab): Promise<Figures> {
  // The last page's processes take a moment to end, and would weigh on this one.
  await sleep(1000);
  let bytes = 0;
  cdp.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOW_PHONE });
  await page.addInitScript(FIFTH_FRAME);
  await page.goto(url, { timeout: 120_000 });
  return { 'Load ms': await page.evaluate<number>('window.fifthFrame'), kB: bytes / 1000 };
}

async function cpu(tab: Tab, scenario: Scenario): Promise<Figures> {
  let play = await start(tab, scenario);
  const mainThread = await cpuDuring(tab, () => play(scenario.seconds));
  play = await start(tab, scenario);
  return {
    'CPU ms/s': mainThread,
    'All processes': await allProcessesDuring(tab, () => play(scenario.seconds)),
  };
}

async function framesAndStalls(tab: Tab, scenario: Scenario): Promise<Figures> {
  await tab.page.addInitScript(PROBE);
  const play = await start(tab, scenario);
  const playHalf = (): Promise<number> => play(scenario.seconds / 2);
  const { frames, calls, triangles, seconds } = await countsDuring(tab, playHalf);
  return {
    fps: frames / seconds,
    'Draw calls': calls / frames,
    Triangles: triangles / frames,
    'Long task ms': await longestSlowedTask(tab, playHalf),
  };
}

function medians(runs: Figures[]): Figures {
  const median = (name: string): number =>
    runs.map((run) => run[name] ?? NaN).sort((a, b) => a - b)[runs.length >> 1] ?? NaN;
  const names = Object.keys(runs[0] ?? {}).filter((name) => Number.isFinite(median(name)));
  return Object.fromEntries(names.map((name) => [name, Number(median(name).toPrecision(3))]));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '3' },
    with: { type: 'string', default: '{}' },
  },
});
const scenarios = chooseScenarios(values.only, positionals, JSON.parse(values.with) as object);
const browser = await launchBrowser();
const results = new Map<string, Figures[]>();

// Interleaved, so that a slow minute of the machine weighs on every page alike.
for (let run = 1; run <= Number(values.runs); run++) {
  for (const scenario of scenarios) {
    console.error(`Run ${run}: ${scenario.name}`);
    const figures: Figures = {};
    for (const take of [load, cpu, framesAndStalls])
      Object.assign(figures, await inTab(browser, scenario, (tab) => take(tab, scenario)));
    figures['CPU ms/frame'] = (figures['CPU ms/s'] ?? NaN) / (figures.fps ?? NaN);
    results.set(scenario.name, [...(results.get(scenario.name) ?? []), figures]);
  }
}
await browser.close();
console.table(Object.fromEntries([...results].map(([name, runs]) => [name, medians(runs)])));
