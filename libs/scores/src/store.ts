import { listUpTo, type Join, type Schema } from '@arcade/sim';
import * as v from 'valibot';

export type Trouble = 'cannotSave' | 'unreadable';
export type Disk = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** How one stored thing is read, and how two copies of it become one. */
export interface Format<T> {
  schema: Schema<T>;
  merge: Join<T>;
  /** The good part of data that fails the schema. */
  salvage?: (data: unknown) => T;
  /** Keys that a value refers to. It is not written until they are, or a full disk could leave it dangling. */
  needs?: (value: T) => readonly (string | undefined)[];
}

/** A list in which a bad entry costs none of the others. */
export function listFormat<T>(entry: Schema<T>, longest: number, merge: Join<T[]>): Format<T[]> {
  const goodEntries = (list: unknown[]): T[] =>
    list.slice(0, longest).flatMap((each) => {
      const result = v.safeParse(entry, each);
      return result.success ? [result.output] : [];
    });
  return {
    schema: listUpTo(entry, longest),
    merge,
    salvage: (data) => (Array.isArray(data) ? goodEntries(data) : []),
  };
}

/** For what never changes under its key, or is only a copy of something else. */
export function plainFormat<T>(schema: Schema<T>): Format<T> {
  return { schema, merge: (_earlier, later) => later };
}

/** All that this page has seen under a key. */
interface Known<T> {
  format: Format<T>;
  value: T | undefined;
  /** What the disk held at the last look. */
  diskText: string | null;
  /** Some of that could not be read. */
  hasJunk: boolean;
  /** The disk holds all of `value`. */
  isStored: boolean;
}

export interface StoreListener {
  onTrouble: (trouble: Trouble) => void;
  onChange: () => void;
}

const RESERVE = { key: 'arcade:v1:reserve', characters: 250_000 };

/**
 * JSON over storage that may throw, be full, hold junk or be written by another tab at the same moment.
 * Nothing is overwritten: each write is merged with what is there, and is tried again until the disk has it.
 */
export class Store {
  private readonly disk: () => Disk;
  private readonly listener: StoreListener;
  private readonly known = new Map<string, Known<unknown>>();
  private isImporting = false;

  /** `disk` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(disk: () => Disk, listener: StoreListener) {
    this.disk = disk;
    this.listener = listener;
  }

  /** The value is shared with later reads, so it must not be changed. */
  read<T>(key: string, format: Format<T>): T | undefined {
    return this.look(key, format).value;
  }

  has(key: string): boolean {
    return this.known.get(key)?.isStored === false || this.textOf(key) !== null;
  }

  keys(prefix: string): string[] {
    const keys = new Set(this.unstored().map(([key]) => key));
    this.guarded((disk) => {
      for (let index = 0; index < disk.length; index++) keys.add(disk.key(index) ?? '');
    });
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** True if the disk now holds it. Otherwise it lives in memory, and later writes try again. */
  merge<T>(key: string, format: Format<T>, value: T): boolean {
    const before = this.look(key, format);
    const after = { ...before, value: format.merge(before.value ?? value, value), isStored: false };
    // What has waited longest goes first, and so before anything that needs it.
    this.known.delete(key);
    this.remember(key, after);
    if (!this.isImporting) this.retry();
    // Two copies may each be within a format's bounds, and yet pass them together.
    else if (v.is(format.schema, after.value)) this.write(key, after);
    if (this.isImporting && !after.isStored) this.remember(key, before);
    this.listener.onChange();
    return after.isStored;
  }

  remove(key: string): void {
    this.guarded((disk) => {
      const known = this.known.get(key);
      if (known) this.setJunkAside(disk, key, known);
      disk.removeItem(key);
    });
    this.known.delete(key);
    this.listener.onChange();
  }

  /**
   * Takes in what other tabs wrote, and puts back whatever that lacks. Storage has no lock, so of two tabs
   * that write together, one overwrites the other.
   */
  sync(): void {
    for (const [key, { format }] of [...this.known]) this.look(key, format);
    this.retry();
    this.listener.onChange();
  }

  /** Within `add`, what does not fit on the disk is dropped and not kept for later, and room is left for play. */
  importing<T>(add: () => T): T {
    this.isImporting = true;
    this.reserveRoom();
    try {
      return add();
    } finally {
      this.guarded((disk) => disk.removeItem(RESERVE.key));
      this.isImporting = false;
    }
  }

  /** On a disk that is nearly full, it takes no more than half of what is left. */
  private reserveRoom(): void {
    const fits = (characters: number): boolean =>
      this.guarded((disk) => (disk.setItem(RESERVE.key, ' '.repeat(characters)), true)) ?? false;
    let characters = RESERVE.characters;
    while (characters >= 1 && !fits(characters * 2)) characters /= 2;
    fits(characters);
  }

  private look<T>(key: string, format: Format<T>): Known<T> {
    const diskText = this.textOf(key);
    const before = this.known.get(key) as Known<T> | undefined;
    if (before?.diskText === diskText) return before;
    const { found, hasJunk } = parse(diskText, format);
    if (hasJunk) this.listener.onTrouble('unreadable');
    // A key that has gone was deleted on purpose, so it is not put back.
    const own = diskText === null && before?.isStored ? undefined : before?.value;
    const value = own === undefined ? found : format.merge(own, found ?? own);
    const isStored =
      own === undefined ||
      (found !== undefined && JSON.stringify(value) === JSON.stringify(format.merge(found, found)));
    return this.remember(key, { format, value, diskText, hasJunk, isStored });
  }

  private remember<T>(key: string, known: Known<T>): Known<T> {
    this.known.set(key, known as Known<unknown>);
    return known;
  }

  private unstored(): [string, Known<unknown>][] {
    return [...this.known].filter(([, { isStored }]) => !isStored);
  }

  private retry(): void {
    for (const [key, { format }] of this.unstored()) {
      const known = this.look(key, format);
      if (!known.isStored) this.write(key, known);
    }
  }

  private write<T>(key: string, known: Known<T>): void {
    const needed = known.value === undefined ? [] : (known.format.needs?.(known.value) ?? []);
    if (needed.some((other) => other !== undefined && this.textOf(other) === null)) return;
    const text = JSON.stringify(known.value);
    this.guarded((disk) => {
      this.setJunkAside(disk, key, known);
      if (text !== known.diskText) disk.setItem(key, text);
      Object.assign(known, { diskText: text, isStored: true });
    });
  }

  private setJunkAside<T>(disk: Disk, key: string, known: Known<T>): void {
    if (!known.hasJunk || known.diskText === null) return;
    let copy = 1;
    while (disk.getItem(`${key}:unreadable:${copy}`) !== null) copy++;
    disk.setItem(`${key}:unreadable:${copy}`, known.diskText);
    known.hasJunk = false;
  }

  private textOf(key: string): string | null {
    return this.guarded((disk) => disk.getItem(key)) ?? null;
  }

  private guarded<T>(use: (disk: Disk) => T): T | undefined {
    try {
      return use(this.disk());
    } catch {
      // An import reports for itself what did not fit.
      if (!this.isImporting) this.listener.onTrouble('cannotSave');
      return undefined;
    }
  }
}

function parse<T>(text: string | null, format: Format<T>): { found?: T; hasJunk: boolean } {
  if (text === null) return { hasJunk: false };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { hasJunk: true };
  }
  const result = v.safeParse(format.schema, data, { abortEarly: true });
  return result.success
    ? { found: result.output, hasJunk: false }
    : { found: format.salvage?.(data), hasJunk: true };
}
