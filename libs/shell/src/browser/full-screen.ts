import { signal } from '@preact/signals-core';

export class FullScreen {
  /** False on an iPhone, and in a frame without the permission. */
  readonly isOffered = document.fullscreenEnabled;
  private readonly isActive = signal(false);

  constructor() {
    document.addEventListener(
      'fullscreenchange',
      () => (this.isActive.value = document.fullscreenElement !== null),
    );
  }

  get isOn(): boolean {
    return this.isActive.value;
  }

  readonly toggle = (): void => {
    // It is refused without a gesture, which a pad's button is not.
    (this.isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => undefined,
    );
  };
}
