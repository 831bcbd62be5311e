import { setTimeout as sleep } from 'node:timers/promises';
import type { Recording } from '@arcade/sim';
import { cpuAndFramesDuring, liveHeap, PROBE } from './instruments';
import { watch } from './start';
import type { Tab } from './tab';

const TICKS_PER_MINUTE = 3600;
const SAMPLE_SECONDS = 5;

/** While `haste` is set, each frame counts as a tenth of a second, the longest that the loop accepts. */
const HASTE = `{
  const request = window.requestAnimationFrame;
  let gained = 0;
  window.requestAnimationFrame = (callback) => request((time) => callback(time + (gained += window.haste ? 100 : 0)));
}`;

export async function measureRestarts(tab: Tab): Promise<Record<string, number>> {
  const { page, url } = tab;
  const heapAfter = async (restarts: number): Promise<number> => {
    for (let count = 0; count < restarts; count++) await page.keyboard.press('F2', { delay: 40 });
    await sleep(1500);
    return liveHeap(tab);
  };
  await page.goto(url);
  while ((await page.getAttribute('html', 'data-screen')) !== 'playing')
    await page.keyboard.press('Enter', { delay: 100 });
  return { 'Heap kB, 10 restarts': await heapAfter(10), '110 restarts': await heapAfter(100) };
}

/** Watches a replay through to minute 30 in haste: every event is shown and heard, so whatever leaks, leaks. */
export async function measureHalfHour(tab: Tab, recording: Recording): Promise<Record<string, number>> {
  const { page } = tab;
  const wait = (): Promise<number> => sleep(SAMPLE_SECONDS * 1000, SAMPLE_SECONDS);
  const changeSpeed = async (): Promise<void> => {
    // Two presses go from ×1 to ×4, and two more come back.
    for (let press = 0; press < 2; press++) await page.click('[name=speed]');
  };
  const figuresAt = async (minute: number): Promise<Record<string, number>> => {
    await changeSpeed();
    await page.evaluate('window.haste = true');
    while (Number(await page.inputValue('.transport input')) < minute * TICKS_PER_MINUTE) await sleep(250);
    await page.evaluate('window.haste = false');
    await changeSpeed();
    await sleep(3000);
    const { cpu, fps } = await cpuAndFramesDuring(tab, wait);
    return {
      [`ms/frame, minute ${minute}`]: Number((cpu / fps).toFixed(2)),
      [`Heap kB, ${minute}`]: await liveHeap(tab),
    };
  };
  await page.addInitScript(PROBE + HASTE);
  await watch(tab, recording, 0);
  return { ...(await figuresAt(1)), ...(await figuresAt(30)) };
}
