import { item } from '@arcade/sim';
import { BufferAttribute, BufferGeometry, Triangle, Vector3, type Material, type Scene } from 'three';
import { HALF_WIDTH } from '@arcade/snow-rider-rules/tuning';
import { featureAt } from '@arcade/snow-rider-rules/descent/features';
import type { Zone } from '@arcade/snow-rider-rules/zones';
import { rgb } from './light';
import { noise } from './models/parts';
import { Pool } from './pool';
import type { Terrain } from './terrain';
import { PERIOD, ROW_LENGTH, ROWS } from './valley';

const BANK = HALF_WIDTH + 1.6;
const SIDE = [2.2, 4.4, 6.6, BANK, 10.5, 13, 16.5, 21, 27, 35, 46, 62, 90];
const COLUMNS = [...SIDE.map((x) => -x).reverse(), 0, ...SIDE];
const VERTICES_PER_ROW = (COLUMNS.length - 1) * 6;

/** The height of the banks, by distance from the track's edge. */
const PROFILES: Record<Zone, (out: number) => number> = {
  slope: (out) => out * 0.17 + Math.min(out, 3) * 0.2,
  forest: (out) => Math.min(out * 0.36, 9 + out * 0.1),
  canyon: (out) => Math.min(out * out * 0.12 + out * 0.9, 14 + out * 0.12),
  glacier: (out) => Math.min(out * 0.12, 4) + Math.max(0, Math.min(out - 14, 9)) * 1.5,
  village: (out) => Math.max(0, out - 11) * 0.24 + Math.min(out, 2) * 0.2,
};

const BLEND_SAMPLES = [-20, -12, -4, 4, 12, 20];

const CHASM = { depth: 30, halfWidth: 55 };

export function isOverChasm({ features }: Terrain, z: number): boolean {
  return featureAt(features, 'bridge', z) !== undefined;
}

export function heightAt(terrain: Terrain, x: number, z: number): number {
  if (isOverChasm(terrain, z) && Math.abs(x) < CHASM.halfWidth) return -CHASM.depth;
  const out = Math.abs(x) - BANK;
  if (out <= 0) return 0;
  let height = 0;
  for (const offset of BLEND_SAMPLES)
    height += PROFILES[terrain.zoneAt(z + offset)](out) / BLEND_SAMPLES.length;
  return height * (1 + 0.22 * Math.sin(z * 0.07 + x * 0.13) + 0.1 * Math.sin(z * 0.19 - x));
}

const SNOW = rgb(0xffffff);
const GLACIER = [0xe4fbff, 0xd2f3fb].map(rgb);
const CAVE_ICE = [0xa5e6fa, 0x8fdcf7].map(rgb);
const DEPTHS = [0x1c3470, 0x24448a].map(rgb);
const CLIFFS = [0x79b4ea, 0x5f9be0, 0x9fd3f5, 0x86a3d6].map(rgb);
const face = new Triangle();
const normal = new Vector3();
const nearCorners = COLUMNS.map(() => new Vector3());
const farCorners = COLUMNS.map(() => new Vector3());

/** The snow, as a ring of rows: one that falls behind is laid again ahead. */
export class Ground {
  private readonly positions = new BufferAttribute(new Float32Array(ROWS * VERTICES_PER_ROW * 3), 3);
  private readonly normals = this.positions.clone();
  private readonly colours = this.positions.clone();
  private readonly laid = new Float64Array(ROWS).fill(NaN);

  private terrain: Terrain | undefined;

  constructor(scene: Scene, material: Material) {
    const geometry = new BufferGeometry()
      .setAttribute('position', this.positions)
      .setAttribute('normal', this.normals)
      .setAttribute('color', this.colours);
    new Pool(scene, geometry, material, 1).add(0, 0, 0);
  }

  follow(terrain: Terrain, firstRow: number): void {
    if (terrain !== this.terrain) this.laid.fill(NaN);
    this.terrain = terrain;
    for (let row = firstRow; row < firstRow + ROWS; row++) {
      const slot = (row + ROWS) % ROWS;
      if (this.laid[slot] === row) continue;
      this.laid[slot] = row;
      this.lay(terrain, row, slot * VERTICES_PER_ROW);
    }
  }

  private lay(terrain: Terrain, row: number, firstVertex: number): void {
    // Each corner serves up to six faces.
    COLUMNS.forEach((_, column) => {
      corner(item(nearCorners, column), terrain, row, column);
      corner(item(farCorners, column), terrain, row + 1, column);
    });
    const z = (row + 0.5) * ROW_LENGTH;
    const flats = isOverChasm(terrain, z)
      ? DEPTHS
      : featureAt(terrain.features, 'cave', z)
        ? CAVE_ICE
        : terrain.zoneAt(z) === 'glacier'
          ? GLACIER
          : [SNOW];
    for (let index = 0; index < VERTICES_PER_ROW / 3; index++) {
      const column = index >> 1;
      const isFar = index % 2;
      // The diagonal alternates, so that the facets do not line up into stripes.
      const flip = (row + column) & 1;
      const [side, across] = isFar ? [farCorners, nearCorners] : [nearCorners, farCorners];
      face.set(
        item(side, column + isFar),
        item(side, column + 1 - isFar),
        item(across, column + (flip ^ isFar)),
      );
      this.paint(row, index, firstVertex + index * 3, flats);
    }
    for (const attribute of [this.positions, this.normals, this.colours]) {
      attribute.addUpdateRange(firstVertex * 3, VERTICES_PER_ROW * 3);
      attribute.needsUpdate = true;
    }
  }

  private paint(row: number, index: number, vertex: number, flats: readonly Vector3[]): void {
    face.getNormal(normal);
    const colours = normal.y < 0.66 ? CLIFFS : flats;
    const colour = item(colours, Math.floor(noise(row, index) * colours.length));
    // The track is flat to ride on, but lit as if it were not: its facets are what shows the speed.
    const drift = Math.sin(face.a.x * 0.55 + face.a.z * 0.16) * Math.sin(face.a.z * 0.09);
    normal.x += (noise(row, index + 100) - 0.5) * 0.26 + drift * 0.2;
    const shift = Math.floor((row * ROW_LENGTH) / PERIOD) * PERIOD;
    for (let each = 0; each < 3; each++) {
      const point = each === 0 ? face.a : each === 1 ? face.b : face.c;
      this.positions.setXYZ(vertex + each, point.x, point.y, point.z + shift);
      this.normals.setXYZ(vertex + each, normal.x, normal.y, normal.z);
      this.colours.setXYZ(vertex + each, colour.x, colour.y, colour.z);
    }
  }
}

function corner(point: Vector3, terrain: Terrain, row: number, column: number): void {
  const x = item(COLUMNS, column) + (noise(row, column) - 0.5) * 0.9;
  const z = (row + (noise(row, column + 50) - 0.5) * 0.6) * ROW_LENGTH;
  point.set(x, heightAt(terrain, x, z) * (0.9 + noise(row, column + 200) * 0.2) - 0.02, -z);
}
