import { gradeAt, strengthAt, type Feature } from '@arcade/snow-rider-rules/descent/features';
import { layoutOf, type Layout } from '@arcade/snow-rider-rules/descent/layout';
import type { State } from '@arcade/snow-rider-rules/state';
import { zoneAt, type Zone } from '@arcade/snow-rider-rules/zones';

/** The shape and the look of a slope. The rules ride it as if it were straight and flat. */
export interface Terrain {
  /** How far the middle of the track is to the right, and how far above a steady descent. */
  bendAt: (z: number) => number;
  rollAt: (z: number) => number;
  /** The rise for each metre to the right. */
  bankAt: (z: number) => number;
  zoneAt: (z: number) => Zone;
  /** Of the light, as in a course's plan. */
  hourAt: (z: number) => number;
  features: readonly Feature[];
  finish?: number;
}

type Wave = readonly [amplitude: number, length: number];

// Gentle enough that neither a bank nor a crest hides the next two seconds of track.
const BENDS: readonly Wave[] = [
  [17, 512],
  [2.6, 256],
];
const ROLLS: readonly Wave[] = [
  [2.6, 409.6],
  [0.3, 128],
];

const HOUR = { length: 640, changingShare: 0.35 };
/** At the middle of a banked turn: the change of heading for each metre, and the bank. */
const TURN = { curve: 0.02, bank: 0.3 };
const SAMPLE_METRES = 2;
const BEYOND_THE_FINISH = 300;

function sum(waves: readonly Wave[], z: number): number {
  let total = 0;
  for (const wave of waves) total += wave[0] * Math.sin((2 * Math.PI * z) / wave[1]);
  return total;
}

const VALLEY: Terrain = {
  bendAt: (z) => sum(BENDS, z),
  rollAt: (z) => sum(ROLLS, z),
  bankAt: () => 0,
  zoneAt,
  hourAt: () => 0,
  features: [],
};

const VALLEY_BY_NIGHT: Terrain = {
  ...VALLEY,
  hourAt: (z) =>
    Math.floor(z / HOUR.length) + Math.max(0, (((z / HOUR.length) % 1) - 1) / HOUR.changingShare + 1),
};

const known = new WeakMap<Layout, Terrain>();

export function terrainOf({ mode, descent, seed }: State): Terrain {
  if (!descent) return mode === 'classic' ? VALLEY : VALLEY_BY_NIGHT;
  const layout = layoutOf(descent.course, seed);
  const terrain = known.get(layout) ?? survey(layout);
  known.set(layout, terrain);
  return terrain;
}

/** Adds up a course's turns and grades, over the valley's own gentle shape. */
function survey({ features, length, plan }: Layout): Terrain {
  const [bends, rolls] = [[0], [0]];
  for (let z = 0, heading = 0; z < length + BEYOND_THE_FINISH; z += SAMPLE_METRES) {
    heading += strengthAt(features, 'turn', z) * TURN.curve * SAMPLE_METRES;
    bends.push((bends.at(-1) ?? 0) + heading * SAMPLE_METRES);
    rolls.push((rolls.at(-1) ?? 0) - gradeAt(features, z + SAMPLE_METRES / 2) * SAMPLE_METRES);
  }
  const read = (samples: number[], z: number): number => {
    const at = Math.max(0, z / SAMPLE_METRES);
    const [before = 0, after = before] = [samples[Math.floor(at)], samples[Math.floor(at) + 1]];
    return before + (after - before) * (at % 1);
  };
  return {
    bendAt: (z) => VALLEY.bendAt(z) + read(bends, z),
    rollAt: (z) => VALLEY.rollAt(z) + read(rolls, z),
    bankAt: (z) => -strengthAt(features, 'turn', z) * TURN.bank,
    zoneAt: () => plan.zone,
    hourAt: () => plan.hour,
    features,
    finish: length,
  };
}
