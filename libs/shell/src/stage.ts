import type { Scene, Stage as FlowStage } from '@arcade/flow';
import type { GameTypes, Presenter } from './game';

/** Hands the current scene to a game's picture and sound. */
export class Stage<G extends GameTypes> implements FlowStage<G> {
  private readonly present: () => Presenter<G>[];
  /** Made with the first scene, so that the title does not wait for them. */
  private presenters: Presenter<G>[] | undefined;
  private scene: Scene<G> | undefined;
  private look: readonly unknown[] = [];

  constructor(present: () => Presenter<G>[]) {
    this.present = present;
  }

  /** `look` holds all else that the picture depends on. `onNewScene` is called before a new scene is shown. */
  follow(scene: Scene<G> | undefined, look: readonly unknown[], onNewScene: () => void): void {
    const isNew = scene !== this.scene;
    const isRestyled = look.some((each, index) => each !== this.look[index]);
    this.scene = scene;
    this.look = look;
    if (scene && isNew) {
      onNewScene();
      for (const presenter of (this.presenters ??= this.present())) presenter.show(scene);
    } else if (scene && isRestyled) for (const presenter of this.shown) presenter.refresh?.();
  }

  readonly react = (event: G['event'], state: G['state']): void => {
    for (const presenter of this.shown) presenter.react(event, state);
  };

  readonly beforeTick = (): void => {
    for (const presenter of this.shown) presenter.beforeTick?.(this.scene?.state);
  };

  readonly draw = (blend: number, seconds: number): void => {
    for (const presenter of this.shown) presenter.draw?.(this.scene?.state, blend, seconds);
  };

  readonly settled = async (): Promise<void> => {
    await Promise.all(this.shown.flatMap((presenter) => presenter.settled?.(this.scene?.state) ?? []));
  };

  /** False if the picture has no control of its own to focus. */
  focus(): boolean {
    const view = this.shown.find(({ focus }) => focus);
    view?.focus?.();
    return view !== undefined;
  }

  dispose(): void {
    for (const presenter of this.shown) presenter.dispose?.();
    this.presenters = [];
  }

  private get shown(): Presenter<G>[] {
    return (this.scene && this.presenters) ?? [];
  }
}
