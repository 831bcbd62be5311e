import type { CDPSession, Page } from '@playwright/test';
import type { Scenario } from './scenario';

const DIRECTIONS: Readonly<Record<string, { dx: number; dy: number; button: number }>> = {
  ArrowUp: { dx: 0, dy: -1, button: 12 },
  ArrowDown: { dx: 0, dy: 1, button: 13 },
  ArrowLeft: { dx: -1, dy: 0, button: 14 },
  ArrowRight: { dx: 1, dy: 0, button: 15 },
};
const SWIPE_PIXELS = 32;

/** A pad that presses the buttons for the scenario's keys by itself, so that driving it costs the page nothing. */
export function fakePad({ keys, holdMs }: Scenario, intervalMs: number): string {
  const buttons = keys.map((key) => DIRECTIONS[key]?.button ?? 0);
  return `{
    const pads = [{ axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }];
    navigator.getGamepads = () => {
      const now = performance.now();
      const down = document.documentElement.dataset.screen === 'playing' && now % ${intervalMs} < ${holdMs};
      const button = ${JSON.stringify(buttons)}[Math.floor(now / ${intervalMs}) % ${buttons.length}];
      for (let index = 0; index < 16; index++) pads[0].buttons[index].pressed = down && index === button;
      return pads;
    };
  }`;
}

/** An arrow becomes a short swipe that way, on that side of the screen, and any other key a tap. */
export async function touch(page: Page, cdp: CDPSession, key: string): Promise<void> {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const { dx = 0, dy = 0 } = DIRECTIONS[key] ?? {};
  const at = (share: number): { x: number; y: number }[] => [
    { x: width * (0.5 + dx * 0.2) + dx * SWIPE_PIXELS * share, y: height * 0.4 + dy * SWIPE_PIXELS * share },
  ];
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.5, 1])
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
