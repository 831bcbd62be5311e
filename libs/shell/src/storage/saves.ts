import type { Store } from '@arcade/scores';
import { recordingSchema, type Recording, type Rules, type Save, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import type { GameTypes } from '../game';
import { storageKey } from './keys';

export interface SavedRun<G extends GameTypes> extends Save<G> {
  rival?: Recording<G>;
}

/** Runs in progress, one for each mode. */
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

  read(mode: string): SavedRun<G> | undefined {
    return this.store.read(this.key(mode), this.schema);
  }

  write(save: SavedRun<G>): void {
    this.store.write(this.key(save.recording.setup.mode), save);
  }

  /** Leaves alone a save that belongs to another run, such as one paused in another tab. */
  forget({ setup, seed }: Recording<G>): void {
    if (this.read(setup.mode)?.recording.seed === seed) this.store.remove(this.key(setup.mode));
  }

  private key(mode: string): string {
    return storageKey(this.game, `save:${mode}`);
  }
}
