import type { Store } from '@arcade/scores';
import { recordingSchema, type Recording, type Rules, type Save, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import type { GameTypes } from '../game';
import { storageKey } from './keys';

const MAX_SHELVED = 4;

export interface SavedRun<G extends GameTypes> extends Save<G> {
  rival?: Recording<G>;
}

/**
 * Runs in progress. Each mode offers its latest. One that a daily run, a challenge or another tab
 * pushes aside is shelved, and is offered again once that run is over.
 */
export class Saves<G extends GameTypes> {
  readonly schema: Schema<SavedRun<G>>;
  private readonly game: string;
  private readonly store: Store;

  constructor(rules: Rules<G>, store: Store) {
    const recording = recordingSchema(rules);
    this.schema = v.object({ state: rules.schemas.state, recording, rival: v.optional(recording) });
    this.game = rules.id;
    this.store = store;
  }

  /** Latest first. */
  all(mode: string): SavedRun<G>[] {
    const latest = this.store.read(storageKey(this.game, `save:${mode}`), this.schema);
    return [
      ...(latest ? [latest] : []),
      ...this.store.readList(storageKey(this.game, `shelved:${mode}`), this.schema),
    ];
  }

  write(save: SavedRun<G>): void {
    this.replace(save.recording.setup.mode, [save, ...this.others(save.recording)]);
  }

  /** Behind those that are here, unless its run is one of them. */
  adopt(save: SavedRun<G>): void {
    const { setup, seed } = save.recording;
    const saves = this.all(setup.mode);
    if (!saves.some(({ recording }) => recording.seed === seed)) this.replace(setup.mode, [...saves, save]);
  }

  forget(recording: Recording<G>): void {
    this.replace(recording.setup.mode, this.others(recording));
  }

  private others({ setup, seed }: Recording<G>): SavedRun<G>[] {
    return this.all(setup.mode).filter(({ recording }) => recording.seed !== seed);
  }

  private replace(mode: string, [latest, ...shelved]: SavedRun<G>[]): void {
    const put = (name: string, value: unknown): void =>
      value
        ? this.store.write(storageKey(this.game, name), value)
        : this.store.remove(storageKey(this.game, name));
    put(`shelved:${mode}`, shelved.length > 0 && shelved.slice(0, MAX_SHELVED));
    put(`save:${mode}`, latest);
  }
}
