import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { item } from './item';
import { integer, listOf, type Schema } from './schemas';

/** A generator as plain data, so that it is saved with the state. Each draw changes it in place. */
export type Random = number[];

export const randomSchema: Schema<Random> = listOf(integer(-0x8000_0000, 0x7fff_ffff), 4);

export const MAX_SEED = 0xffff_ffff;

/** Streams of one seed never overlap: drawing from one leaves the others as they were. */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed);
  // The first jump also mixes the seed, without which close seeds open with close numbers.
  for (let jump = 0; jump <= stream; jump++) generator.jump();
  return [...generator.getState()];
}

/** From 0, included, to 1, excluded. */
export function randomFraction(random: Random): number {
  const generator = xoroshiro128plusFromState(random);
  const fraction = uniformFloat32(generator);
  random.splice(0, random.length, ...generator.getState());
  return fraction;
}

export function randomBetween(random: Random, low: number, high: number): number {
  return low + randomFraction(random) * (high - low);
}

/** A whole number from 0 to `count - 1`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(randomFraction(random) * count);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return item(items, randomBelow(random, items.length));
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const next of items) result.splice(randomBelow(random, result.length + 1), 0, next);
  return result;
}
