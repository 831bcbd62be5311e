import { PAD } from '@arcade/input';
import type { Locator, Page } from '@playwright/test';

type Button = keyof typeof PAD;

/** A fake gamepad. It is plugged in by its first press. */
export class Pad {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Holds these buttons and no others, and returns once the page has read them. */
  async hold(...buttons: Button[]): Promise<void> {
    await this.page.evaluate(
      (down) =>
        new Promise<void>((resolve) => {
          const pad = {
            index: 0,
            mapping: 'standard',
            axes: [0, 0],
            buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
          };
          navigator.getGamepads = () => {
            resolve();
            return [pad as unknown as Gamepad];
          };
        }),
      buttons.map((button): number => PAD[button]),
    );
  }

  /** Returns once the page has found it gone. */
  async unplug(): Promise<void> {
    await this.page.evaluate(
      () =>
        new Promise<void>((resolve) => {
          navigator.getGamepads = () => (resolve(), []);
        }),
    );
  }

  async press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) {
      await this.hold(button);
      await this.hold();
    }
  }

  /** Walks the focus to a control with the direction pad, and presses A. */
  async choose(target: Locator): Promise<void> {
    await this.focus(target);
    await this.press('a');
  }

  async focus(target: Locator): Promise<void> {
    for (let step = 0; step < 40; step++) {
      const direction = await target.evaluate((element) => {
        if (element === document.activeElement) return undefined;
        const to = element.getBoundingClientRect();
        const from = (document.activeElement ?? document.body).getBoundingClientRect();
        if (to.top >= from.bottom - 8) return 'down';
        if (to.bottom <= from.top + 8) return 'up';
        return to.left > from.left ? 'right' : 'left';
      });
      if (!direction) return;
      await this.press(direction);
    }
    throw new Error('The direction pad does not reach this control');
  }
}
