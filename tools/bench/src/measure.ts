import { setTimeout as sleep } from 'node:timers/promises';
import { packRecording, wrapParcel } from '@arcade/sim';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { botRun, finished } from './bot-run';
import { fakePad, touch } from './hands';
import type { Scenario } from './scenario';

export type Figures = Record<string, number>;

interface Tab {
  page: Page;
  cdp: CDPSession;
}

const SLOW_PHONE = 4;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const KEY_INTERVAL_MS = 250;

/** Counts frames, WebGL work and long tasks, without asking for any frame itself. */
const PROBE = `{
  const probe = (window.probe = { frames: 0, calls: 0, triangles: 0, longest: 0 });
  const request = window.requestAnimationFrame;
  let last;
  const count = (time) => { if (time !== last) probe.frames++; last = time; };
  let asked = false;
  const onFrame = (time) => { asked = false; count(time); };
  window.requestAnimationFrame = (callback) => { if (!asked) request(onFrame); asked = true; return request(callback); };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
    for (const [name, vertices, copies] of [['drawArrays', 2], ['drawElements', 1], ['drawArraysInstanced', 2, 3], ['drawElementsInstanced', 1, 4]]) {
      const draw = prototype[name];
      if (draw) prototype[name] = function (...args) {
        probe.calls++;
        if (args[0] === this.TRIANGLES) probe.triangles += (args[vertices] / 3) * (copies ? args[copies] : 1);
        draw.apply(this, args);
      };
    }
  new PerformanceObserver((list) => { for (const task of list.getEntries()) probe.longest = Math.max(probe.longest, task.duration); })
    .observe({ type: 'longtask' });
}`;

const FIRST_FRAME = `window.firstFrame = new Promise((resolve) =>
  addEventListener('load', () => requestAnimationFrame(() => resolve(performance.now()))))`;

/** Each figure comes from a fresh page, so that no instrument weighs on another's figure. */
export async function measure(browser: Browser, scenario: Scenario, url: string): Promise<Figures> {
  const inTab = async (take: (tab: Tab) => Promise<Figures>): Promise<Figures> => {
    const [width, height] = scenario.viewport;
    const context = await browser.newContext({
      viewport: { width, height },
      deviceScaleFactor: scenario.density,
      hasTouch: scenario.input === 'touch',
      serviceWorkers: 'block',
    });
    const page = await context.newPage();
    if (scenario.input === 'pad') await page.addInitScript(fakePad(scenario, KEY_INTERVAL_MS));
    const figures = await take({ page, cdp: await context.newCDPSession(page) });
    await context.close();
    return figures;
  };
  const figures = {
    ...(await inTab((tab) => load(tab, url))),
    ...(await inTab((tab) => cpuAndGarbage(tab, scenario, url))),
    ...(await inTab((tab) => framesAndStalls(tab, scenario, url))),
  };
  return { ...figures, 'CPU ms/frame': (figures['CPU ms/s'] ?? NaN) / (figures.fps ?? NaN) };
}

async function load({ page, cdp }: Tab, url: string): Promise<Figures> {
  // The last page's processes take a moment to end, and would weigh on this one.
  await sleep(1000);
  let bytes = 0;
  cdp.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOW_PHONE });
  await page.addInitScript(FIRST_FRAME);
  await page.goto(url, { timeout: 120_000 });
  return { 'Load ms': await page.evaluate<number>('window.firstFrame'), kB: bytes / 1000 };
}

async function cpuAndGarbage({ page, cdp }: Tab, scenario: Scenario, url: string): Promise<Figures> {
  await start(page, scenario, url);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
    NaN;
  const before = await busy();
  const seconds = await play(page, scenario, scenario.seconds);
  const cpu = (((await busy()) - before) * 1000) / seconds;

  await start(page, scenario, url);
  await cdp.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const sampled = await play(page, scenario, scenario.seconds);
  const { profile } = await cdp.send('HeapProfiler.stopSampling');
  return { 'CPU ms/s': cpu, 'Garbage kB/s': allocated(profile.head) / 1000 / sampled };
}

async function framesAndStalls({ page, cdp }: Tab, scenario: Scenario, url: string): Promise<Figures> {
  await page.addInitScript(PROBE);
  const probe = async (
    slowdown: number,
  ): Promise<{ seconds: number; frames: number; calls: number; triangles: number; longest: number }> => {
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.evaluate('for (const name in probe) probe[name] = 0');
    const seconds = await play(page, scenario, scenario.seconds / 2);
    return { ...(await page.evaluate<Awaited<ReturnType<typeof probe>>>('probe')), seconds };
  };
  await start(page, scenario, url);
  const { frames, calls, triangles, seconds } = await probe(1);
  const { longest } = await probe(SLOW_PHONE);
  return {
    fps: frames / seconds,
    'Draw calls': calls / frames,
    Triangles: triangles / frames,
    'Long task ms': longest,
  };
}

async function start(page: Page, scenario: Scenario, url: string): Promise<void> {
  await page.goto('about:blank');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.clearDataForOrigin', {
    origin: new URL(url).origin,
    storageTypes: 'local_storage',
  });
  await page.goto(url);
  if (scenario.game && scenario.watch) {
    const run = await botRun(scenario.game, scenario.watch);
    const from = Math.max(0, run.recording.ticks - 1800);
    await page.goto(
      `${url}#${await wrapParcel('replay', packRecording(finished(run, scenario.watch).recording))}`,
    );
    await page.locator('.transport input').fill(String(from));
  }
  for (const step of scenario.start) {
    if ('press' in step) await page.keyboard.press(step.press);
    else if ('click' in step) await page.click(step.click);
    else await sleep(step.wait);
  }
}

/** Gives the seconds that it really took. */
async function play(
  page: Page,
  { keys, holdMs, game, name, input }: Scenario,
  seconds: number,
): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  const began = performance.now();
  for (let press = 0; performance.now() - began < seconds * 1000; press++) {
    const key = keys[press % keys.length];
    if (key && input === 'keyboard') await page.keyboard.press(key, { delay: holdMs });
    if (key && input === 'touch') await touch(page, cdp, key);
    await sleep(Math.max(0, began + (press + 1) * KEY_INTERVAL_MS - performance.now()));
  }
  const took = (performance.now() - began) / 1000;
  // A run that has ended costs nothing, which would flatter the figure.
  if (game && !/playing|replay/.test(await page.evaluate('document.documentElement.dataset.screen')))
    throw new Error(`${name} stopped playing while it was measured`);
  return took;
}

interface HeapNode {
  selfSize: number;
  children: HeapNode[];
}

function allocated({ selfSize, children }: HeapNode): number {
  return children.reduce((sum, child) => sum + allocated(child), selfSize);
}
