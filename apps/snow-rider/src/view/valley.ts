import { Vector2, Vector3, Vector4 } from 'three';
import type { Terrain } from './terrain';

/** The vertex shader gives the flat track of the rules its terrain's shape, relative to the sled. */

/** Distances are drawn modulo this, which keeps them precise in 32-bit floats however long the run. */
export const PERIOD = 2048;
export const DRAWN_AHEAD = 176;
export const ROW_LENGTH = 4;
export const ROWS_BEHIND = 3;
export const ROWS = DRAWN_AHEAD / ROW_LENGTH + ROWS_BEHIND + 1;

const DESCENT = 0.13;
/** Beyond this from the middle, a banked turn rises no further. */
const BANK_HALF_WIDTH = 11;

export const headingAt = ({ bendAt }: Terrain, z: number): number => (bendAt(z + 2) - bendAt(z - 2)) / 4;

/** The height of the track some way ahead, from the sled's level. */
export function dropAhead({ rollAt }: Terrain, z: number, ahead: number): number {
  return rollAt(z + ahead) - rollAt(z) - DESCENT * ahead;
}

/** The uniforms that `VALLEY_GLSL` reads. */
export class Valley {
  /** The sled's distance, then the bend, the heading and the roll there. */
  readonly sled = { value: new Vector4() };
  /** How far the sled is past the first row, and how far to the right. */
  readonly place = { value: new Vector2() };
  /** The bend, the roll and the bank at each row. */
  readonly rows = { value: new Float32Array((ROWS + 1) * 3) };
  private readonly here = new Vector3();
  private readonly next = new Vector3();
  private surveyed: { terrain: Terrain; firstRow: number } | undefined;

  follow(terrain: Terrain, x: number, z: number): void {
    const firstRow = Math.floor(z / ROW_LENGTH) - ROWS_BEHIND;
    const rows = this.rows.value;
    if (this.surveyed?.terrain !== terrain || this.surveyed.firstRow !== firstRow)
      for (let row = 0; row <= ROWS; row++) {
        const at = (firstRow + row) * ROW_LENGTH;
        this.here.set(terrain.bendAt(at), terrain.rollAt(at), terrain.bankAt(at)).toArray(rows, row * 3);
      }
    this.surveyed = { terrain, firstRow };
    // Between two rows just as the shader does it, or the sled would shiver.
    this.here
      .fromArray(rows, ROWS_BEHIND * 3)
      .lerp(this.next.fromArray(rows, ROWS_BEHIND * 3 + 3), (z / ROW_LENGTH) % 1);
    this.sled.value.set(z % PERIOD, this.here.x, headingAt(terrain, z), this.here.y);
    this.place.value.set(z - firstRow * ROW_LENGTH, x);
  }
}

export const VALLEY_GLSL = `
uniform vec4 sled;
uniform vec2 place;
uniform vec3 rows[${ROWS + 1}];
float aheadOf(vec3 point) {
  return mod(-point.z - sled.x + ${PERIOD / 2}., ${PERIOD}.) - ${PERIOD / 2}.;
}
vec3 inValley(vec3 point, out float ahead) {
  ahead = aheadOf(point);
  float row = clamp((ahead + place.x) / ${ROW_LENGTH}., 0., ${ROWS}. - .001);
  vec3 shape = mix(rows[int(row)], rows[int(row) + 1], fract(row));
  // Far things rise out of the haze, rather than appear all at once.
  point.y *= 1. - smoothstep(${DRAWN_AHEAD - 55}., ${DRAWN_AHEAD}., ahead);
  return vec3(
    point.x + shape.x - sled.y - sled.z * ahead,
    point.y + shape.y - sled.w - ${DESCENT} * ahead + shape.z * clamp(point.x, -${BANK_HALF_WIDTH}., ${BANK_HALF_WIDTH}.),
    -ahead);
}`;
