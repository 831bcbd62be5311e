import { signal } from '@preact/signals-core';

const SHOWN_MS = 8000;

/** The one line of news at the foot of the page. */
export class Notices {
  private readonly message = signal('');
  private timer: number | undefined;

  get current(): string {
    return this.message.value;
  }

  /** An empty message clears the last one. */
  readonly show = (message: string): void => {
    this.message.value = message;
    clearTimeout(this.timer);
    if (message) this.timer = window.setTimeout(() => this.show(''), SHOWN_MS);
  };
}
