import * as v from 'valibot';

/** Checks untrusted data and gives it back as a `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<T>(schema: Schema<T>, length: number): Schema<T[]> {
  return v.pipe(v.array(schema), v.length(length));
}
