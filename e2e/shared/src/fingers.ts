import type { CDPSession, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/** Real multi-touch, which Playwright's own `tap` cannot do. */
export class Fingers {
  private readonly page: Page;
  private readonly touching = new Map<number, Point>();
  private session: CDPSession | undefined;

  constructor(page: Page) {
    this.page = page;
  }

  async down(point: Point, id = 0): Promise<void> {
    this.touching.set(id, point);
    await this.send('touchStart', [...this.touching]);
  }

  async move(point: Point, id = 0): Promise<void> {
    this.touching.set(id, point);
    await this.send('touchMove', [...this.touching]);
  }

  async up(id = 0): Promise<void> {
    await this.send(
      'touchEnd',
      [...this.touching].filter(([each]) => each === id),
    );
    this.touching.delete(id);
  }

  async cancel(): Promise<void> {
    this.touching.clear();
    await this.send('touchCancel', []);
  }

  /** Lands and moves, and leaves the finger down. The events are stamped `milliseconds` apart in all. */
  async drag(from: Point, to: Point, milliseconds = 400, id = 0): Promise<void> {
    const STEPS = 8;
    const start = Date.now();
    for (let step = 0; step <= STEPS; step++) {
      const share = step / STEPS;
      this.touching.set(id, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      await this.send(
        step === 0 ? 'touchStart' : 'touchMove',
        [...this.touching],
        (start + milliseconds * share) / 1000,
      );
    }
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers: [number, Point][],
    timestamp?: number,
  ): Promise<void> {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: fingers.map(([id, point]) => ({ id, ...point })),
    });
  }
}
