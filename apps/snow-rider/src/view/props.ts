import type { BufferGeometry, Scene } from 'three';
import type { State } from '@arcade/snow-rider-rules/state';
import { isHazard, isTall, SHAPES, xOf, type Thing } from '@arcade/snow-rider-rules/things';
import { HALF_WIDTH } from '@arcade/snow-rider-rules/tuning';
import { zoneAt, type Zone } from '@arcade/snow-rider-rules/zones';
import { heightAt, ROW_LENGTH, ROWS } from './ground';
import type { Materials } from './materials';
import * as hazards from './models/hazards';
import * as landmarks from './models/landmarks';
import { cone, noise } from './models/parts';
import { Pool } from './pool';
import { DRAWN_AHEAD } from './valley';

/** How many firs stand on each bank in a row, and how far from the track's edge. */
const WOODS: Record<Zone, { firs: number; from: number; depth: number; size: number }> = {
  slope: { firs: 0.9, from: 3, depth: 44, size: 1.5 },
  forest: { firs: 3, from: 2.6, depth: 22, size: 2.1 },
  canyon: { firs: 0.7, from: 12, depth: 10, size: 1.6 },
  village: { firs: 1.2, from: 15, depth: 24, size: 1.7 },
};

const GIFT_HOVER = 0.75;

/** All that stands in the valley, one pool for each kind. */
export class Props {
  private readonly fixed: Record<
    | 'fir'
    | 'stump'
    | 'rock'
    | 'snowman'
    | 'ramp'
    | 'crevasse'
    | 'ice'
    | 'chalet'
    | 'marker'
    | 'garland'
    | 'flag',
    Pool
  >;
  private readonly gifts: Pool;
  private readonly snowballs: Pool;
  /** Refilled in each frame; the sleds add theirs. */
  readonly shadows: Pool;

  constructor(scene: Scene, materials: Materials) {
    const pool = (geometry: BufferGeometry, capacity: number): Pool =>
      new Pool(scene, geometry, materials.land, capacity);
    this.fixed = {
      fir: pool(hazards.fir(), 420),
      stump: pool(hazards.stump(), 90),
      rock: pool(hazards.rock(), 190),
      snowman: pool(hazards.snowman(), 110),
      ramp: pool(hazards.ramp(), 4),
      crevasse: pool(hazards.crevasse(), 4),
      ice: pool(hazards.ice(), 64),
      chalet: pool(landmarks.chalet(), 32),
      marker: pool(landmarks.marker(), 40),
      garland: pool(landmarks.garland(), 6),
      flag: pool(landmarks.flag(), 1),
    };
    this.snowballs = pool(hazards.snowball(), 16);
    this.gifts = new Pool(scene, hazards.gift(), materials.gift, 48);
    this.shadows = new Pool(scene, cone(0, 1, 0.001, 8), materials.shadow, 140);
  }

  /** What stands still. Hazards go in first, so that a full pool could only ever cost scenery. */
  placeFixed({ course }: State, firstRow: number, flagZ: number): void {
    const end = (firstRow + ROWS) * ROW_LENGTH;
    for (const pool of Object.values(this.fixed)) pool.clear();
    for (const thing of course.things) if (thing.z < end) this.placeThing(thing);
    if (flagZ > firstRow * ROW_LENGTH && flagZ < end) this.fixed.flag.add(0, 0, flagZ);
    for (let row = firstRow; row < firstRow + ROWS; row++) {
      this.placeScenery(row, -1);
      this.placeScenery(row, 1);
    }
  }

  placeMoving({ course }: State, sledZ: number, seconds: number): void {
    this.gifts.clear();
    this.snowballs.clear();
    this.shadows.clear();
    for (const thing of course.things) {
      const { kind, y, z } = thing;
      if (z > sledZ + DRAWN_AHEAD) break;
      const x = xOf(thing, sledZ);
      if (kind === 'gift')
        this.gifts.turn(seconds * 2 + z, 0, 0.12).add(x, y + GIFT_HOVER + 0.1 * Math.sin(seconds * 4 + z), z);
      else if (kind === 'snowball') this.snowballs.turn(0, 0, -x).add(x, 1.12, z);
      if (z > sledZ + 60 || z < sledZ - 6) continue;
      if (kind === 'gift') this.shadows.add(x + 0.15, 0.04, z, 0.7);
      else if (isHazard(thing) && kind !== 'crevasse') {
        const reach = isTall(thing) ? 0.7 : 0.2;
        this.shadows.add(
          x + reach,
          0.04,
          z + reach / 2,
          SHAPES[kind].radius * 2 + reach,
          1,
          SHAPES[kind].radius * 2,
        );
      }
    }
  }

  private placeThing({ kind, x, z }: Thing): void {
    const { fixed } = this;
    const chance = noise(z * 64, x * 64);
    if (kind === 'fir') fixed.fir.turn(chance * 6).add(x, 0, z, 1, 0.95 + chance * 0.3);
    else if (kind === 'boulder') fixed.rock.turn(chance * 6).add(x, 0, z, 1, 1 + chance * 0.2);
    else if (kind === 'stone') fixed.rock.turn(chance * 6).add(x, 0, z, 0.6, 0.32);
    else if (kind === 'stump') fixed.stump.turn(chance * 6).add(x, 0, z);
    else if (kind === 'snowman') fixed.snowman.turn((chance - 0.5) * 0.8).add(x, 0, z, 0.95);
    else if (kind === 'ice') fixed.ice.add(x, chance * 0.01, z);
    else if (kind === 'ramp' || kind === 'crevasse') fixed[kind].add(x, 0, z);
  }

  private placeScenery(row: number, side: number): void {
    const { fixed } = this;
    const z = row * ROW_LENGTH;
    const zone = zoneAt(z);
    const { firs, from, depth, size } = WOODS[zone];
    const spot = row * 2 + (side + 1) / 2;
    for (let tree = 0; tree + noise(spot, 9) < firs; tree++) {
      const x = side * (HALF_WIDTH + from + ((tree + noise(spot, tree)) / Math.ceil(firs)) * depth);
      const at = z + noise(spot, tree + 10) * ROW_LENGTH;
      const scale = size * (0.65 + 0.6 * noise(spot, tree + 20));
      fixed.fir.turn(x).add(x, heightAt(x, at) - 0.25 * scale, at, scale, scale * 1.1);
    }
    if (row % 3 === 0) fixed.marker.add(side * (HALF_WIDTH + 1.1), 0, z);
    if (zone === 'village' && (row + side) % 4 === 0) {
      const x = side * (HALF_WIDTH + 7.5 + noise(spot, 30) * 4);
      fixed.chalet
        .turn(-side * (0.3 + noise(spot, 31) * 0.9))
        .add(x, heightAt(x, z), z, 0.95 + noise(spot, 32) * 0.35);
    }
    if (zone === 'village' && side > 0 && row % 10 === 0) fixed.garland.add(0, 0, z);
    if (zone !== 'village' && noise(spot, 40) < (zone === 'canyon' ? 0.4 : 0.08)) {
      const x = side * (HALF_WIDTH + 3.6 + noise(spot, 41) * 2);
      const scale = 0.8 + noise(spot, 42) * 1.2;
      fixed.rock
        .turn(spot)
        .add(x, heightAt(x, z) * 0.4 - 0.3, z, scale, scale * (zone === 'canyon' ? 1.9 : 0.8));
    }
  }
}
