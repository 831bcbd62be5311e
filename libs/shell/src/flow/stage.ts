import type { Synth } from '@arcade/synth';
import type { Follower, GameTypes, View } from '../game';

/** The picture and the sound of whichever run is on show: one being played, a replay, or the title's. */
export class Stage<G extends GameTypes> {
  readonly synth: Synth;
  private readonly createView: () => View<G>;
  private readonly soundtrack: Follower<G>;
  private created: View<G> | undefined;
  private state: G['state'] | undefined;
  private audible = false;

  constructor(synth: Synth, createView: () => View<G>, soundtrack: Follower<G>) {
    this.synth = synth;
    this.createView = createView;
    this.soundtrack = soundtrack;
  }

  /** Made on first use, so that the title does not wait for it. */
  get view(): View<G> {
    return (this.created ??= this.createView());
  }

  show(state: G['state'], audible: boolean): void {
    this.state = state;
    this.audible = audible;
    this.synth.hush();
    this.view.show(state);
    if (audible) this.soundtrack.show(state);
  }

  /** After a change of language or options. */
  refresh(): void {
    if (this.state !== undefined) this.view.show(this.state);
  }

  hush(): void {
    this.audible = false;
    this.synth.hush();
  }

  readonly react = (event: G['event']): void => {
    this.view.react(event, this.state);
    if (this.audible) this.soundtrack.react(event, this.state);
  };

  beforeTick(): void {
    this.view.beforeTick?.(this.state);
  }

  readonly draw = (blend: number, seconds: number): void => {
    this.view.draw?.(this.state, blend, seconds);
    if (this.audible) this.soundtrack.draw?.(this.state, blend, seconds);
  };

  settled(): Promise<void> {
    return this.view.settled(this.state);
  }
}
