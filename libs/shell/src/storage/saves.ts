import type { Store } from '@arcade/scores';
import { saveSchema, type Recording, type Rules, type Save, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import type { GameTypes } from '../game';
import { storageKey } from './keys';

const MAX_SHELVED = 4;

/**
 * Runs in progress. Each mode offers its latest. One that a daily run, a challenge or another tab
 * pushes aside is shelved, and is offered again once that run is over.
 */
export class Saves<G extends GameTypes> {
  readonly schema: Schema<Save<G>>;
  private readonly game: string;
  private readonly store: Store;

  constructor(rules: Rules<G>, store: Store) {
    this.schema = v.pipe(
      saveSchema(rules),
      v.check(({ state, recording }) => !recording.result && !rules.outcome(state)),
    );
    this.game = rules.id;
    this.store = store;
  }

  /** Latest first. */
  all(mode: string): Save<G>[] {
    const latest = this.store.read(storageKey(this.game, `save:${mode}`), this.schema);
    return [
      ...(latest ? [latest] : []),
      ...this.store.readList(storageKey(this.game, `shelved:${mode}`), this.schema),
    ];
  }

  write(save: Save<G>): void {
    this.replace(save.recording.setup.mode, [save, ...this.others(save.recording)]);
  }

  /** Behind those that are here, unless its run is one of them. */
  adopt(save: Save<G>): void {
    const { mode } = save.recording.setup;
    const saves = this.all(mode);
    if (saves.length === this.others(save.recording).length) this.replace(mode, [...saves, save]);
  }

  forget(recording: Recording<G>): void {
    this.replace(recording.setup.mode, this.others(recording));
  }

  private others({ setup, seed, id }: Recording<G>): Save<G>[] {
    return this.all(setup.mode).filter(({ recording }) => recording.seed !== seed || recording.id !== id);
  }

  private replace(mode: string, [latest, ...shelved]: Save<G>[]): void {
    // The shelf first: a run must be safe there before its place is taken.
    this.store.writeAll([
      [
        storageKey(this.game, `shelved:${mode}`),
        shelved.length > 0 ? shelved.slice(0, MAX_SHELVED) : undefined,
      ],
      [storageKey(this.game, `save:${mode}`), latest],
    ]);
  }
}
