import type { Format } from '@arcade/scores';
import { fieldByField, highestBy, integer, tableUpTo, type Schema } from '@arcade/sim';
import { computed, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Shelf } from './shelf';

const MOST_FIELDS = 500;
/** In characters of JSON. No real choice comes near it. */
const LONGEST_VALUE = 4000;

/** A choice that was made here outranks an imported one, even if its time is not known. */
const TIMES = { imported: 0, unknown: 1 };

export const choicesSchema = tableUpTo(v.unknown(), MOST_FIELDS);
export type Choices = v.InferOutput<typeof choicesSchema>;

interface Timed {
  value: unknown;
  at: number;
}

const timesSchema = v.fallback(tableUpTo(integer(), MOST_FIELDS), {});

/** As stored, the choices stand beside `changedAt`, which has the time of each. */
function timed({ changedAt, ...choices }: Choices): Record<string, Timed> {
  const times = v.parse(timesSchema, changedAt);
  return Object.fromEntries(
    Object.keys({ ...times, ...choices })
      .map((field) => [field, { value: choices[field], at: times[field] ?? TIMES.unknown }] as const)
      .filter(([, choice]) => JSON.stringify(choice).length <= LONGEST_VALUE),
  );
}

function asStored(fields: Record<string, Timed>): Choices {
  const entries = Object.entries(fields);
  const made = entries.filter(([, { value }]) => value !== undefined);
  return {
    ...Object.fromEntries(made.map(([field, { value }]) => [field, value])),
    changedAt: Object.fromEntries(entries.map(([field, { at }]) => [field, at])),
  };
}

const latestOfEach = fieldByField(highestBy<Timed>(({ at }) => [at]));

export const choicesFormat: Format<Choices> = {
  schema: choicesSchema,
  merge: (a, b) => asStored(latestOfEach(timed(a), timed(b))),
};

/** Stores only what the player chose, so that everything else keeps following its default. */
export class Preferences<T extends object> {
  private readonly shelf: Shelf;
  private readonly name: string;
  private readonly schema: Schema<T>;
  private readonly now: () => number;
  private readonly stored: ReadonlySignal<Choices | undefined>;
  private readonly parsed: ReadonlySignal<T>;

  /** `schema` must turn `{}`, and any bad field, into defaults. */
  constructor(shelf: Shelf, name: string, schema: Schema<T>, now: () => number) {
    this.shelf = shelf;
    this.name = name;
    this.schema = schema;
    this.now = now;
    this.stored = computed(() => shelf.read(name, choicesFormat));
    this.parsed = computed(() => v.parse(schema, this.choices()));
  }

  get current(): T {
    return this.parsed.value;
  }

  choices(): Choices {
    return Object.fromEntries(
      Object.entries(this.stored.value ?? {}).filter(([field]) => field !== 'changedAt'),
    );
  }

  /** A field set to `undefined` follows its default again. */
  change(change: Partial<T>): void {
    // Later than every earlier choice, even if the clock has been put back.
    const earlier = Object.values(timed(this.shelf.read(this.name, choicesFormat) ?? {}));
    this.merge(change, Math.max(this.now(), ...earlier.map(({ at }) => at + 1)));
  }

  /** The choice as this release would store it, or nothing if it has no such field or value. */
  checked(field: string, value: unknown): unknown {
    const fieldOf = (choices: Choices): unknown => (v.parse(this.schema, choices) as Choices)[field];
    const [found, fallback, given] = [fieldOf({ [field]: value }), fieldOf({}), value].map((each) =>
      JSON.stringify([each]),
    );
    // `in` also finds the names that every object has, such as `__proto__`.
    const isStorable = !(field in asStored({})) && (found?.length ?? 0) < LONGEST_VALUE / 2;
    return isStorable && (found !== fallback || found === given) ? fieldOf({ [field]: value }) : undefined;
  }

  /** Takes an imported choice, unless the player has made that one here. Half of the room is left for their own. */
  adopt(field: string, value: unknown): void {
    const hasRoom = Object.keys(timed(this.stored.value ?? {})).length < MOST_FIELDS / 2;
    if (hasRoom && !this.isChosen(field)) this.merge({ [field]: value }, TIMES.imported);
  }

  isChosen(field: string): boolean {
    return Object.hasOwn(timed(this.stored.value ?? {}), field);
  }

  private merge(choices: object, at: number): void {
    const fields = Object.entries(choices).map(
      ([field, value]: [string, unknown]) => [field, { value, at }] as const,
    );
    this.shelf.merge(this.name, choicesFormat, asStored(Object.fromEntries(fields)));
  }
}
