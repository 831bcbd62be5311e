import type { Material, Scene } from 'three';
import { featureAt, type Feature } from '@arcade/snow-rider-rules/descent/features';
import type { State } from '@arcade/snow-rider-rules/state';
import { SHAPES, type Thing } from '@arcade/snow-rider-rules/things';
import { HALF_WIDTH } from '@arcade/snow-rider-rules/tuning';
import type { Zone } from '@arcade/snow-rider-rules/zones';
import { heightAt, isOverChasm } from './ground';
import * as hazards from './models/hazards';
import * as landmarks from './models/landmarks';
import { noise } from './models/parts';
import * as pieces from './models/set-pieces';
import { Pools } from './pools';
import type { Terrain } from './terrain';
import { ROW_LENGTH, ROWS } from './valley';

/** How many firs, or spires of ice, stand on each bank in a row, and how far from the track's edge. */
const WOODS: Record<Zone, { count: number; from: number; depth: number; size: number }> = {
  slope: { count: 0.9, from: 3, depth: 44, size: 1.5 },
  forest: { count: 3, from: 2.6, depth: 22, size: 2.1 },
  canyon: { count: 0.7, from: 12, depth: 10, size: 1.6 },
  village: { count: 1.2, from: 15, depth: 24, size: 1.7 },
  glacier: { count: 0.8, from: 4, depth: 14, size: 2.4 },
};

const MODELS = {
  fir: [hazards.fir, 420],
  stump: [hazards.stump, 90],
  rock: [hazards.rock, 190],
  snowman: [hazards.snowman, 110],
  icicle: [pieces.icicle, 190],
  ramp: [hazards.ramp, 8],
  crevasse: [hazards.crevasse, 4],
  ice: [hazards.ice, 64],
  pad: [pieces.pad, 12],
  sign: [pieces.sign, 8],
  rail: [pieces.rail, 50],
  planks: [pieces.planks, 180],
  arch: [pieces.arch, ROWS],
  chalet: [landmarks.chalet, 32],
  marker: [landmarks.marker, 40],
  garland: [landmarks.garland, 8],
  flag: [landmarks.flag, 1],
} as const;

/** All that stands still in the valley. */
export class Scenery {
  private readonly pools: Pools<keyof typeof MODELS>;

  constructor(scene: Scene, material: Material) {
    this.pools = new Pools(scene, material, MODELS);
  }

  /** Hazards go in first, so that a full pool could only ever cost scenery. */
  place({ course: { things } }: State, terrain: Terrain, firstRow: number, flagZ: number): void {
    const [start, end] = [firstRow * ROW_LENGTH, (firstRow + ROWS) * ROW_LENGTH];
    this.pools.clear();
    for (const thing of things) if (thing.z < end && !isOverChasm(terrain, thing.z)) this.placeThing(thing);
    for (const feature of terrain.features) this.placeFeature(feature, things, start, end);
    if (flagZ > start && flagZ < end) this.pools.of('flag').add(0, 0, flagZ);
    for (let row = firstRow; row < firstRow + ROWS; row++) {
      const z = row * ROW_LENGTH;
      if (featureAt(terrain.features, 'cave', z))
        this.pools
          .of('arch')
          .turn((row % 2) * Math.PI)
          .add(0, 0, z, 1 + noise(row) * 0.1, 1 + noise(row, 1) * 0.1, 1);
      else if (![z - 5, z + 9].some((at) => isOverChasm(terrain, at)))
        for (const side of [-1, 1]) this.placeBank(terrain, row, side);
    }
  }

  private placeThing({ kind, x, z }: Thing): void {
    const { pools } = this;
    const chance = noise(z * 64, x * 64);
    if (kind === 'fir' || kind === 'icicle')
      pools
        .of(kind)
        .turn(chance * 6)
        .add(x, 0, z, 1, 0.95 + chance * 0.3);
    else if (kind === 'boulder')
      pools
        .of('rock')
        .turn(chance * 6)
        .add(x, 0, z, 1, 1 + chance * 0.2);
    else if (kind === 'stone')
      pools
        .of('rock')
        .turn(chance * 6)
        .add(x, 0, z, 0.6, 0.32);
    else if (kind === 'stump')
      pools
        .of(kind)
        .turn(chance * 6)
        .add(x, 0, z);
    else if (kind === 'snowman')
      pools
        .of(kind)
        .turn((chance - 0.5) * 0.8)
        .add(x, 0, z, 0.95);
    else if (kind === 'ice') pools.of(kind).add(x, chance * 0.01, z);
    else if (kind === 'ramp' || kind === 'crevasse' || kind === 'pad') pools.of(kind).add(x, 0, z);
    else if (kind === 'bigRamp') pools.of('ramp').add(x, 0, z, 1.25, 2, 1.4);
    else if (kind === 'sign')
      pools
        .of(kind)
        .turn(0, 0, x < 0 ? Math.PI : 0)
        .add(0, 2.6, z);
    else if (kind === 'lip') pools.of('ramp').add(0, -0.1, z, 5.6, 0.7, 1);
  }

  private placeFeature(
    { kind, from, to, amount: x }: Feature,
    things: readonly Thing[],
    start: number,
    end: number,
  ): void {
    const each = (step: number, margin: number, place: (z: number) => void): void => {
      for (let z = from - margin; z < Math.min(to + margin, end); z += step) if (z > start) place(z);
    };
    if (kind === 'rail') each(2, 0, (z) => this.pools.of('rail').add(x, 0, z + 1));
    else if (kind === 'bridge') {
      const gap =
        things.find((thing) => thing.kind === 'crevasse' && thing.z > from && thing.z < to)?.z ?? -99;
      each(
        1,
        5,
        (z) =>
          Math.abs(z - gap) > SHAPES.crevasse.radius + 0.5 &&
          this.pools
            .of('planks')
            .turn((noise(z) - 0.5) * 0.05)
            .add(x, 0, z),
      );
      for (const z of [from - 4, to + 4])
        if (z > start && z < end) this.pools.of('garland').add(x, 0, z, 0.28, 0.9, 1);
    }
  }

  private placeBank(terrain: Terrain, row: number, side: number): void {
    const { pools } = this;
    const z = row * ROW_LENGTH;
    const zone = terrain.zoneAt(z);
    const { count, from, depth, size } = WOODS[zone];
    const spot = row * 2 + (side + 1) / 2;
    for (let tree = 0; tree + noise(spot, 9) < count; tree++) {
      const x = side * (HALF_WIDTH + from + ((tree + noise(spot, tree)) / Math.ceil(count)) * depth);
      const at = z + noise(spot, tree + 10) * ROW_LENGTH;
      const scale = size * (0.65 + 0.6 * noise(spot, tree + 20));
      pools
        .of(zone === 'glacier' ? 'icicle' : 'fir')
        .turn(x)
        .add(x, heightAt(terrain, x, at) - 0.25 * scale, at, scale, scale * 1.1);
    }
    if (row % 3 === 0) pools.of('marker').add(side * (HALF_WIDTH + 1.1), 0, z);
    if (zone === 'village' && (row + side) % 4 === 0) {
      const x = side * (HALF_WIDTH + 7.5 + noise(spot, 30) * 4);
      pools
        .of('chalet')
        .turn(-side * (0.3 + noise(spot, 31) * 0.9))
        .add(x, heightAt(terrain, x, z), z, 0.95 + noise(spot, 32) * 0.35);
    }
    // A sled in flight would pass through them.
    if (zone === 'village' && side > 0 && row % 10 === 0 && terrain.finish === undefined)
      pools.of('garland').add(0, 0, z);
    if (zone !== 'village' && noise(spot, 40) < (zone === 'canyon' ? 0.4 : 0.08)) {
      const x = side * (HALF_WIDTH + 3.6 + noise(spot, 41) * 2);
      const scale = 0.8 + noise(spot, 42) * 1.2;
      pools
        .of('rock')
        .turn(spot)
        .add(x, heightAt(terrain, x, z) * 0.4 - 0.3, z, scale, scale * (zone === 'canyon' ? 1.9 : 0.8));
    }
  }
}
