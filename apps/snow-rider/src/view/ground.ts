import { item } from '@arcade/sim';
import { BufferAttribute, BufferGeometry, Triangle, Vector3, type Material, type Scene } from 'three';
import { HALF_WIDTH } from '@arcade/snow-rider-rules/tuning';
import { zoneAt, type Zone } from '@arcade/snow-rider-rules/zones';
import { rgb } from './light';
import { noise } from './models/parts';
import { Pool } from './pool';
import { DRAWN_AHEAD, PERIOD } from './valley';

export const ROW_LENGTH = 4;
export const ROWS_BEHIND = 3;
export const ROWS = DRAWN_AHEAD / ROW_LENGTH + ROWS_BEHIND + 1;

const BANK = HALF_WIDTH + 1.6;
const SIDE = [2.2, 4.4, 6.6, BANK, 10.5, 13, 16.5, 21, 27, 35, 46, 62, 90];
const COLUMNS = [...SIDE.map((x) => -x).reverse(), 0, ...SIDE];
const VERTICES_PER_ROW = (COLUMNS.length - 1) * 6;

/** The height of the banks, by distance from the track's edge. */
const PROFILES: Record<Zone, (out: number) => number> = {
  slope: (out) => out * 0.17 + Math.min(out, 3) * 0.2,
  forest: (out) => Math.min(out * 0.36, 9 + out * 0.1),
  canyon: (out) => Math.min(out * out * 0.12 + out * 0.9, 14 + out * 0.12),
  village: (out) => Math.max(0, out - 11) * 0.24 + Math.min(out, 2) * 0.2,
};

const BLEND_SAMPLES = [-20, -12, -4, 4, 12, 20];

export function heightAt(x: number, z: number): number {
  const out = Math.abs(x) - BANK;
  if (out <= 0) return 0;
  let height = 0;
  for (const offset of BLEND_SAMPLES) height += PROFILES[zoneAt(z + offset)](out) / BLEND_SAMPLES.length;
  return height * (1 + 0.22 * Math.sin(z * 0.07 + x * 0.13) + 0.1 * Math.sin(z * 0.19 - x));
}

const SNOW = rgb(0xffffff);
const CLIFFS = [0x79b4ea, 0x5f9be0, 0x9fd3f5, 0x86a3d6].map(rgb);
const face = new Triangle();
const normal = new Vector3();

/** The snow, as a ring of rows: one that falls behind is laid again ahead. */
export class Ground {
  private readonly positions = new BufferAttribute(new Float32Array(ROWS * VERTICES_PER_ROW * 3), 3);
  private readonly normals = this.positions.clone();
  private readonly colours = this.positions.clone();
  private readonly laid = new Float64Array(ROWS).fill(NaN);

  constructor(scene: Scene, material: Material) {
    const geometry = new BufferGeometry()
      .setAttribute('position', this.positions)
      .setAttribute('normal', this.normals)
      .setAttribute('color', this.colours);
    new Pool(scene, geometry, material, 1).add(0, 0, 0);
  }

  follow(firstRow: number): void {
    for (let row = firstRow; row < firstRow + ROWS; row++) {
      const slot = (row + ROWS) % ROWS;
      if (this.laid[slot] === row) continue;
      this.laid[slot] = row;
      this.lay(row, slot * VERTICES_PER_ROW);
    }
  }

  private lay(row: number, firstVertex: number): void {
    for (let index = 0; index < VERTICES_PER_ROW / 3; index++) {
      const column = index >> 1;
      const isFar = index % 2;
      // The diagonal alternates, so that the facets do not line up into stripes.
      const flip = (row + column) & 1;
      corner(face.a, row + isFar, column + isFar);
      corner(face.b, row + isFar, column + 1 - isFar);
      corner(face.c, row + 1 - isFar, column + (flip ^ isFar));
      this.paint(row, index, firstVertex + index * 3);
    }
    for (const attribute of [this.positions, this.normals, this.colours]) {
      attribute.addUpdateRange(firstVertex * 3, VERTICES_PER_ROW * 3);
      attribute.needsUpdate = true;
    }
  }

  private paint(row: number, index: number, vertex: number): void {
    face.getNormal(normal);
    const colour = normal.y < 0.66 ? item(CLIFFS, Math.floor(noise(row, index) * CLIFFS.length)) : SNOW;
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

function corner(point: Vector3, row: number, column: number): void {
  const x = item(COLUMNS, column) + (noise(row, column) - 0.5) * 0.9;
  const z = (row + (noise(row, column + 50) - 0.5) * 0.6) * ROW_LENGTH;
  point.set(x, heightAt(x, z) * (0.9 + noise(row, column + 200) * 0.2) - 0.02, -z);
}
