import { Store, type Disk, type Format, type Trouble } from '@arcade/scores';
import { signal, type Signal } from '@preact/signals-core';

/**
 * The part of storage that belongs to one game. Reading from it inside an effect makes the effect run again
 * when anything there changes.
 */
export class Shelf {
  readonly store: Store;
  private readonly prefix: string;
  /** Given a new value at each change. */
  private readonly changed: Signal<{ store: Store }>;

  constructor(owner: string, disk: () => Disk, onTrouble: (trouble: Trouble) => void) {
    // Games on one origin share one store. The format's version is in the key, so that a release never reads
    // or overwrites what a newer one stored in another format.
    this.prefix = `${owner}:v1:`;
    this.store = new Store(disk, { onTrouble, onChange: () => (this.changed.value = { store: this.store }) });
    this.changed = signal({ store: this.store });
  }

  keyOf(name: string): string {
    return this.prefix + name;
  }

  read<T>(name: string, format: Format<T>): T | undefined {
    return this.watched().read(this.keyOf(name), format);
  }

  has(name: string): boolean {
    return this.watched().has(this.keyOf(name));
  }

  names(opening: string): string[] {
    return this.watched()
      .keys(this.keyOf(opening))
      .map((key) => key.slice(this.prefix.length))
      .filter((name) => !name.includes(':unreadable:'));
  }

  merge<T>(name: string, format: Format<T>, value: T): boolean {
    return this.store.merge(this.keyOf(name), format, value);
  }

  remove(name: string): void {
    this.store.remove(this.keyOf(name));
  }

  /** The store, for a reader that should hear of its changes. */
  watched(): Store {
    return this.changed.value.store;
  }
}
