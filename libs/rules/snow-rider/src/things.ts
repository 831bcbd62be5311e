import * as v from 'valibot';

/**
 * `radius` and `height` are of the hit shape, about 80% of what is drawn. A jump clears a low one.
 * A crevasse spans the track, and its radius is half its length.
 */
export const SHAPES = {
  fir: { radius: 0.8, height: 9 },
  snowman: { radius: 0.62, height: 9 },
  boulder: { radius: 1, height: 9 },
  snowball: { radius: 0.95, height: 9 },
  stump: { radius: 0.5, height: 0.55 },
  stone: { radius: 0.6, height: 0.5 },
  crevasse: { radius: 1.3, height: 0.01 },
  gift: { radius: 0.9, height: 0 },
  ramp: { radius: 1.1, height: 0 },
  ice: { radius: 4, height: 0 },
} as const;

export type Kind = keyof typeof SHAPES;

export const thingSchema = v.object({
  kind: v.picklist(Object.keys(SHAPES) as Kind[]),
  x: v.number(),
  y: v.number(),
  z: v.number(),
});

export type Thing = v.InferOutput<typeof thingSchema>;

export function isHazard({ kind }: Thing): boolean {
  return SHAPES[kind].height > 0;
}

export function isTall({ kind }: Thing): boolean {
  return SHAPES[kind].height > 1;
}

const SNOWBALL_DRIFT = 0.14;

/** A snowball rolls in across the track, and reaches its own `x` just as the sled does. */
export function xOf(thing: Thing, sledZ: number): number {
  return thing.kind === 'snowball'
    ? thing.x + (thing.x < 0 ? 1 : -1) * SNOWBALL_DRIFT * (thing.z - sledZ)
    : thing.x;
}
