import * as v from 'valibot';
import { Refusal } from './refusal';

// The marks on these functions let a worker that checks no data be built without valibot.

/** Checks untrusted data and gives it back as a `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

// @__NO_SIDE_EFFECTS__
export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function textUpTo(longest: number): Schema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

// @__NO_SIDE_EFFECTS__
export function textLike(pattern: RegExp): Schema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

/** The length is checked first, so that a huge list is refused without being read. */
// @__NO_SIDE_EFFECTS__
export function listUpTo<T>(schema: Schema<T>, longest: number, shortest = 0): Schema<T[]> {
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length >= shortest && list.length <= longest),
    v.array(schema),
  );
}

// @__NO_SIDE_EFFECTS__
export function listOf<T>(schema: Schema<T>, length: number): Schema<T[]> {
  return listUpTo(schema, length, length);
}

/** An object with any short keys, and at most `most` of them. */
export function tableUpTo<T>(schema: Schema<T>, most: number): Schema<Record<string, T>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(
      (table) => typeof table === 'object' && table !== null && Object.keys(table).length <= most,
    ),
    v.record(v.pipe(v.string(), v.maxLength(64)), schema),
  );
}

export function parsed<T>(schema: Schema<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new Refusal('damaged');
  return result.output;
}
