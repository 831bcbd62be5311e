import type { Disk } from './store';

/** Storage for Node and for tests. Like a browser's, it throws once it would hold more than `room` characters. */
export class MemoryDisk implements Disk {
  readonly items: Map<string, string>;
  room = Infinity;

  constructor(items: Record<string, string> = {}) {
    this.items = new Map(Object.entries(items));
  }

  get length(): number {
    return this.items.size;
  }

  get used(): number {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  key(index: number): string | null {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string): void {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.room < Infinity && this.used + growth > this.room)
      throw new RangeError('The disk is full');
    this.items.set(key, text);
  }

  removeItem(key: string): void {
    this.items.delete(key);
  }
}
