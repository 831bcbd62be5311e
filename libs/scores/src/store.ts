import * as v from 'valibot';

type Schema<T> = v.GenericSchema<unknown, T>;
export type Trouble = 'cannotSave' | 'unreadable';
type Disk = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/**
 * JSON over storage that may throw, be full or hold junk. What cannot be written is kept in memory,
 * and what cannot be read is set aside before its key is used again.
 */
export class Store {
  private readonly disk: () => Disk;
  private readonly onTrouble: (trouble: Trouble) => void;
  private readonly unwritten = new Map<string, string | null>();
  private readonly unreadable = new Map<string, string>();

  /** `disk` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(disk: () => Disk, onTrouble: (trouble: Trouble) => void) {
    this.disk = disk;
    this.onTrouble = onTrouble;
  }

  read<T>(key: string, schema: Schema<T>): T | undefined {
    const text = this.readText(key);
    if (text === null) return undefined;
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    if (result.success) return result.output;
    this.markUnreadable(key, text);
    return undefined;
  }

  /** The good entries of a list: a bad one does not cost those beside it. */
  readList<T>(key: string, schema: Schema<T>): T[] {
    const entries = this.read(key, v.array(v.unknown())) ?? [];
    const good = entries.flatMap((entry) => {
      const result = v.safeParse(schema, entry);
      return result.success ? [result.output] : [];
    });
    if (good.length < entries.length) this.markUnreadable(key, JSON.stringify(entries));
    return good;
  }

  write(key: string, value: unknown): void {
    this.writeText(key, JSON.stringify(value));
  }

  remove(key: string): void {
    this.writeText(key, null);
  }

  /** In order, with `undefined` to remove. Once one cannot be written, the rest also stay off the disk. */
  writeAll(entries: readonly (readonly [key: string, value: unknown])[]): void {
    let hasFailed = false;
    for (const [key, value] of entries) {
      const text = value === undefined ? null : JSON.stringify(value);
      if (hasFailed) this.unwritten.set(key, text);
      else this.writeText(key, text);
      hasFailed = this.unwritten.has(key);
    }
  }

  private markUnreadable(key: string, text: string): void {
    this.unreadable.set(key, text);
    this.onTrouble('unreadable');
  }

  private readText(key: string): string | null {
    const unwritten = this.unwritten.get(key);
    if (unwritten !== undefined) return unwritten;
    try {
      return this.disk().getItem(key);
    } catch {
      this.onTrouble('cannotSave');
      return null;
    }
  }

  private writeText(key: string, text: string | null): void {
    try {
      this.setAside(key);
      if (text === null) this.disk().removeItem(key);
      else this.disk().setItem(key, text);
      this.unwritten.delete(key);
    } catch {
      this.unwritten.set(key, text);
      this.onTrouble('cannotSave');
    }
  }

  private setAside(key: string): void {
    const text = this.unreadable.get(key);
    if (text === undefined) return;
    let copy = 1;
    while (this.disk().getItem(`${key}:unreadable:${copy}`) !== null) copy++;
    this.disk().setItem(`${key}:unreadable:${copy}`, text);
    this.unreadable.delete(key);
  }
}
