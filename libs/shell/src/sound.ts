import type { Flow } from '@arcade/flow';
import type { Preferences, Settings } from '@arcade/profile';
import { Synth, type Effect } from '@arcade/synth';
import { effect, signal } from '@preact/signals-core';
import type { GameTypes, Speaker } from './game';

const CLICK: Effect = [{ wave: 'triangle', hz: 880, toHz: 620, gain: 0.16, decay: 0.07 }];

/** The page's synth: when it may start, how loud it is, and when it is silent. */
export class Sound {
  readonly synth = new Synth();
  readonly speaker: Speaker = {
    play: (...sound) => this.isLive && this.synth.play(...sound),
    setTune: (...tune) => this.isLive && this.synth.setTune(...tune),
    setDrone: (...drone) => this.isLive && this.synth.setDrone(...drone),
    hush: () => this.synth.hush(),
  };
  /** By the page around the frame. It is not stored, and never undoes the player's own mute. */
  readonly isMutedByParent = signal(false);
  private readonly settings: Preferences<Settings>;
  private readonly isHidden = signal(document.hidden);
  private isLive = false;

  constructor(settings: Preferences<Settings>) {
    this.settings = settings;
    for (const gesture of ['keydown', 'pointerup', 'touchend'])
      addEventListener(gesture, () => this.synth.unlock(), true);
    document.addEventListener('visibilitychange', () => (this.isHidden.value = document.hidden));
    effect(() => {
      const { music, effects } = settings.current;
      // Squared, since the ear hears a straight slider as all change near the bottom.
      const gain = (percent: number): number => (this.isMuted ? 0 : (percent / 100) ** 2);
      this.synth.setVolumes({ music: gain(music), effects: gain(effects) });
    });
  }

  get isMuted(): boolean {
    return this.settings.current.muted || this.isMutedByParent.value;
  }

  setMuted(muted: boolean): void {
    this.isMutedByParent.value = false;
    this.settings.change({ muted });
  }

  click(): void {
    this.synth.play(CLICK);
  }

  /** The run behind a menu is not heard, and a pause freezes a tune where it is. */
  follow<G extends GameTypes>({ state, screen }: Pick<Flow<G>, 'state' | 'screen'>): void {
    this.isLive = screen === 'playing' || state.name === 'paused' || state.name === 'replay';
    if (!this.isLive) this.synth.hush();
    const isPaused = state.name === 'replay' ? !state.player.isPlaying.value : state.name === 'paused';
    this.synth.setSuspended(isPaused || this.isHidden.value);
  }
}
