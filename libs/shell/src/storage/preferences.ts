import type { Store } from '@arcade/scores';
import type { Schema } from '@arcade/sim';
import * as v from 'valibot';

export const choicesSchema = v.record(v.string(), v.unknown());
export type Choices = v.InferOutput<typeof choicesSchema>;

/** Stores only what the player chose, so that everything else keeps following its default. */
export class Preferences<T extends object> {
  current: T;
  private readonly store: Store;
  private readonly key: string;
  private readonly schema: Schema<T>;

  constructor(store: Store, key: string, schema: Schema<T>) {
    this.store = store;
    this.key = key;
    this.schema = schema;
    this.current = v.parse(schema, this.choices());
  }

  choices(): Choices {
    return this.store.read(this.key, choicesSchema) ?? {};
  }

  change(change: Partial<T>): void {
    this.replace({ ...this.choices(), ...change });
  }

  /** Takes the imported choices that were not also made here. */
  merge(imported: Choices): void {
    this.replace({ ...imported, ...this.choices() });
  }

  private replace(choices: Choices): void {
    this.store.write(this.key, choices);
    this.current = v.parse(this.schema, choices);
  }
}
