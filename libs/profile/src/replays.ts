import { keyOf, plainFormat, type Entry } from '@arcade/scores';
import { packedSchema, type Packed } from '@arcade/sim';
import type { Shelf } from './shelf';

const format = plainFormat(packedSchema);

const nameOf = (entry: Entry): string => `replay:${keyOf(entry)}`;

/** The recordings behind scores. */
export class Replays {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  has(entry: Entry): boolean {
    return this.shelf.has(nameOf(entry));
  }

  of(entry: Entry): Packed | undefined {
    return this.shelf.read(nameOf(entry), format);
  }

  add(entry: Entry, replay: Packed): void {
    this.shelf.merge(nameOf(entry), format, replay);
  }

  remove(entry: Entry): void {
    this.shelf.remove(nameOf(entry));
  }
}
