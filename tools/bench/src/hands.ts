import { setTimeout as sleep } from 'node:timers/promises';
import type { Scenario } from './scenario';
import type { Tab } from './tab';

const INTERVAL_MS = 250;
const SWIPE_PIXELS = 32;
const ARROWS: Readonly<Record<string, { dx: number; dy: number; button: number }>> = {
  ArrowUp: { dx: 0, dy: -1, button: 12 },
  ArrowDown: { dx: 0, dy: 1, button: 13 },
  ArrowLeft: { dx: -1, dy: 0, button: 14 },
  ArrowRight: { dx: 1, dy: 0, button: 15 },
};

type Stroke = { x: number; y: number }[];

/** Gives a function that plays for some seconds with the scenario's device, and says how long it really took. */
export async function takeControls(
  tab: Tab,
  scenario: Scenario,
): Promise<(seconds: number) => Promise<number>> {
  const { page, cdp } = tab;
  const { name, game, input, keys, holdMs } = scenario;
  const strokes = input === 'touch' ? await strokesFor(tab, scenario) : [];
  if (input === 'pad') await plugPad(tab, scenario);

  return async (seconds) => {
    const began = performance.now();
    for (let press = 0; performance.now() - began < seconds * 1000; press++) {
      const key = keys[press % keys.length];
      if (key && input === 'keyboard') await page.keyboard.press(key, { delay: holdMs });
      if (key && input === 'touch') await touch(tab, strokes[press % strokes.length] ?? []);
      await sleep(Math.max(0, began + (press + 1) * INTERVAL_MS - performance.now()));
    }
    const took = (performance.now() - began) / 1000;
    // A run that has ended costs nothing, which would flatter the figure.
    // It is asked over CDP, since Playwright would first install scripts of its own in the page.
    const { result } = await cdp.send('Runtime.evaluate', {
      expression: 'document.documentElement.dataset.screen',
    });
    if (game && !/playing|replay/.test(String(result.value)))
      throw new Error(`${name} stopped playing while it was measured`);
    return took;
  };
}

/** It presses its buttons by itself, so that driving it costs the page nothing. */
async function plugPad({ page }: Tab, { keys, buttons, holdMs }: Scenario): Promise<void> {
  const order = keys.length === 0 ? [] : (buttons ?? keys.map((key) => ARROWS[key]?.button ?? 0));
  await page.evaluate(`{
    const pads = [{ index: 0, mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }];
    const order = ${JSON.stringify(order)};
    navigator.getGamepads = () => {
      const now = performance.now();
      const down = now % ${INTERVAL_MS} < ${holdMs} && order[Math.floor(now / ${INTERVAL_MS}) % order.length];
      for (let index = 0; index < 16; index++) pads[0].buttons[index].pressed = index === down;
      return pads;
    };
    dispatchEvent(new Event('gamepadconnected'));
  }`);
}

/** Found beforehand, since looking for an element is work for the page. An arrow is a swipe, on its side of the screen. */
async function strokesFor(tab: Tab, { keys, taps, viewport: [width, height] }: Scenario): Promise<Stroke[]> {
  // Some controls show only once a finger has been seen.
  await touch(tab, [{ x: 1, y: 1 }], 'touchCancel');
  if (!taps) {
    return keys.map((key) => {
      const { dx = 0, dy = 0 } = ARROWS[key] ?? {};
      const along = (pixels: number): Stroke[0] => ({
        x: width * (0.5 + dx * 0.2) + dx * pixels,
        y: height * 0.4 + dy * pixels,
      });
      return [0, SWIPE_PIXELS / 2, SWIPE_PIXELS].map(along);
    });
  }
  const middleOf = async (selector: string): Promise<Stroke> => {
    const box = await tab.page.locator(selector).first().boundingBox();
    if (!box) throw new Error(`${selector} cannot be tapped`);
    return [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  };
  return Promise.all(taps.map(middleOf));
}

async function touch(
  { cdp }: Tab,
  stroke: Stroke,
  end: 'touchEnd' | 'touchCancel' = 'touchEnd',
): Promise<void> {
  for (const [index, point] of stroke.entries())
    await cdp.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [point],
    });
  await cdp.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
}
