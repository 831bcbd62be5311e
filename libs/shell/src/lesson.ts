import { signal } from '@preact/signals-core';
import type { Game, GameTypes, Presenter } from './game';

/** Follows the step that a lesson has reached, so that its words are redrawn only when that changes. */
export class Lesson<G extends GameTypes> {
  /** Absent outside a lesson. */
  readonly step = signal<number | undefined>(undefined);
  readonly presenter: Presenter<G>;

  constructor({ lessonStep }: Pick<Game<G>, 'lessonStep'>) {
    const draw = (state: G['state']): void => void (this.step.value = lessonStep?.(state));
    this.presenter = { show: ({ state }) => draw(state), react: () => undefined, draw };
  }
}
