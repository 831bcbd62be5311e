import type { Tab } from './tab';

export const SLOW_PHONE = 4;

/** An init script that counts frames, WebGL work and long tasks, without asking for any frame itself. */
export const PROBE = `{
  const probe = (window.probe = { frames: 0, calls: 0, triangles: 0, longest: 0 });
  const request = window.requestAnimationFrame;
  let last;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== last) probe.frames++;
      callback((last = time));
    });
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

export type Counts = Record<'frames' | 'calls' | 'triangles' | 'longest', number>;

/** Something to measure. It gives the seconds that it took. */
type Activity = () => Promise<number>;

/** Needs `PROBE`. */
export async function countsDuring({ page }: Tab, activity: Activity): Promise<Counts & { seconds: number }> {
  await page.evaluate('for (const name in probe) probe[name] = 0');
  const seconds = await activity();
  return { ...(await page.evaluate<Counts>('probe')), seconds };
}

/** In ms, or 0 if none passed 50. Needs `PROBE`. */
export async function longestSlowedTask(tab: Tab, activity: Activity): Promise<number> {
  await tab.cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOW_PHONE });
  return (await countsDuring(tab, activity)).longest;
}

/** The main thread's own time, in ms a second. */
export async function cpuDuring({ cdp }: Tab, activity: Activity): Promise<number> {
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
    NaN;
  const before = await busy();
  const seconds = await activity();
  const after = await busy();
  await cdp.send('Performance.disable');
  return ((after - before) * 1000) / seconds;
}

/** Needs `PROBE`. */
export async function cpuAndFramesDuring(
  tab: Tab,
  activity: Activity,
): Promise<{ cpu: number; fps: number }> {
  let cpu = NaN;
  const { frames, seconds } = await countsDuring(tab, async () => {
    let took = NaN;
    cpu = await cpuDuring(tab, async () => (took = await activity()));
    return took;
  });
  return { cpu, fps: frames / seconds };
}

/** All of the browser's processes, in ms a second. It shows the work that a page hands to the compositor. */
export async function allProcessesDuring({ page }: Tab, activity: Activity): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const busy = async (): Promise<Map<number, number>> =>
    new Map(
      (await session?.send('SystemInfo.getProcessInfo'))?.processInfo.map(({ id, cpuTime }) => [id, cpuTime]),
    );
  const before = await busy();
  const seconds = await activity();
  const spent = [...(await busy())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
  await session?.detach();
  return (spent * 1000) / seconds;
}

/** In kB, after a collection. */
export async function liveHeap({ cdp }: Tab): Promise<number> {
  await cdp.send('HeapProfiler.collectGarbage');
  return Math.round((await cdp.send('Runtime.getHeapUsage')).usedSize / 1000);
}
