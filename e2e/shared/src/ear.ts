import type { Page } from '@playwright/test';

interface Listening {
  audio?: { context: AudioContext; analyser: AnalyserNode };
}

/** Listens to what a page sends to its speakers. */
export class Ear {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Call it before the page is opened. */
  async listen(): Promise<void> {
    await this.page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          const analyser = new AnalyserNode(this, { fftSize: 8192 });
          analyser.connect(this.destination);
          Object.defineProperty(this, 'destination', { value: analyser });
          (window as Listening).audio = { context: this, analyser };
        }
      };
    });
  }

  /** `none` until the page makes an audio context. */
  readonly state = (): Promise<string> =>
    this.page.evaluate(() => (window as Listening).audio?.context.state ?? 'none');

  /** The peak of the last fifth of a second. */
  readonly peak = (): Promise<number> =>
    this.page.evaluate(() => {
      const samples = new Float32Array(8192);
      (window as Listening).audio?.analyser.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });

  /** As iOS does for a phone call. */
  interrupt(): Promise<void> {
    return this.page.evaluate(() => (window as Listening).audio?.context.suspend());
  }
}
