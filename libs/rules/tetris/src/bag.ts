import { item, listUpTo, randomSchema, seededRandom, shuffled } from '@arcade/sim';
import * as v from 'valibot';
import { KINDS, kindSchema, type Kind } from './piece';
import { PREVIEWS } from './tuning';

export const bagSchema = v.object({
  random: randomSchema,
  queue: listUpTo(kindSchema, PREVIEWS + KINDS.length, PREVIEWS),
});
export type Bag = v.InferOutput<typeof bagSchema>;

export function createBag(seed: number, stream = 0): Bag {
  return { random: seededRandom(seed, stream), queue: [] };
}

/** Deals each of the seven pieces once in seven, and always leaves enough to preview. */
export function deal(bag: Bag): Kind {
  if (bag.queue.length <= PREVIEWS) bag.queue.push(...shuffled(bag.random, KINDS));
  return item(bag.queue.splice(0, 1), 0);
}
