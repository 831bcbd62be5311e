import * as v from 'valibot';

/**
 * `radius` and `height` are of the hit shape, about 80% of what is drawn. A jump clears a low one.
 * One that spans the track has half its length for a radius.
 */
export const SHAPES = {
  fir: { radius: 0.8, height: 9 },
  snowman: { radius: 0.62, height: 9 },
  boulder: { radius: 1, height: 9 },
  snowball: { radius: 0.95, height: 9 },
  stump: { radius: 0.5, height: 0.55 },
  stone: { radius: 0.6, height: 0.5 },
  crevasse: { radius: 1.3, height: 0.01, spans: true },
  gift: { radius: 0.9, height: 0 },
  ramp: { radius: 1.1, height: 0 },
  ice: { radius: 4, height: 0 },
  // The rest are found on courses alone.
  icicle: { radius: 0.7, height: 9 },
  /** Its `x` is that of its one flat wagon. */
  train: { radius: 1.1, height: 3, spans: true },
  bigRamp: { radius: 1.3, height: 0 },
  /** The edge of a drop, and the top of a crest. */
  lip: { radius: 0.5, height: 0, spans: true },
  crest: { radius: 0.5, height: 0, spans: true },
  pad: { radius: 1, height: 0 },
  secret: { radius: 1, height: 0 },
  magnet: { radius: 1.1, height: 0 },
  shield: { radius: 1.1, height: 0 },
  rocket: { radius: 1.1, height: 0 },
  /** Shows which way of a fork is the fast one. */
  sign: { radius: 0.6, height: 9 },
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

/** Metres across for each metre that the sled rides. */
const DRIFTS: Partial<Record<Kind, number>> = { snowball: 0.14, train: 0.17 };

/** A snowball or a train comes in across the track, and reaches its own `x` just as the sled does. */
export function xOf(thing: Thing, sledZ: number): number {
  const drift = DRIFTS[thing.kind];
  return drift ? thing.x + (thing.x < 0 ? 1 : -1) * drift * (thing.z - sledZ) : thing.x;
}
