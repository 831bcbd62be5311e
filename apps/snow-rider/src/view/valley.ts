/**
 * The rules ride a straight, flat track. The valley's bends and its descent are added when it is drawn,
 * by the vertex shader, relative to the sled.
 */

/** Distances are drawn modulo this, which keeps them precise in 32-bit floats however long the run. */
export const PERIOD = 2048;
export const DRAWN_AHEAD = 176;

const DESCENT = 0.13;

type Wave = readonly [amplitude: number, length: number];

// Gentle enough that neither a bank nor a crest hides the next two seconds of track. Each length divides PERIOD.
const BENDS: readonly Wave[] = [
  [17, 512],
  [2.6, 256],
];
const ROLLS: readonly Wave[] = [
  [2.6, 409.6],
  [0.3, 128],
];

function sum(waves: readonly Wave[], z: number): number {
  let total = 0;
  for (const wave of waves) total += wave[0] * Math.sin((2 * Math.PI * z) / wave[1]);
  return total;
}

export const bendAt = (z: number): number => sum(BENDS, z);
export const rollAt = (z: number): number => sum(ROLLS, z);
export const headingAt = (z: number): number => bendAt(z + 0.5) - bendAt(z - 0.5);

/** The height of the track some way ahead, from the sled's level. */
export function dropAhead(z: number, ahead: number): number {
  return rollAt(z + ahead) - rollAt(z) - DESCENT * ahead;
}

function glsl(waves: readonly Wave[]): string {
  return waves
    .map(([amplitude, length]) => `${amplitude.toFixed(2)} * sin(z * ${(2 * Math.PI) / length})`)
    .join(' + ');
}

/** `sled` holds the sled's distance, then the bend, the heading and the roll there. */
export const VALLEY_GLSL = `
uniform vec4 sled;
vec3 inValley(vec3 point, out float ahead) {
  ahead = mod(-point.z - sled.x + ${PERIOD / 2}., ${PERIOD}.) - ${PERIOD / 2}.;
  float z = sled.x + ahead;
  // Far things rise out of the haze, rather than appear all at once.
  point.y *= 1. - smoothstep(${DRAWN_AHEAD - 55}., ${DRAWN_AHEAD}., ahead);
  return vec3(
    point.x + ${glsl(BENDS)} - sled.y - sled.z * ahead,
    point.y + ${glsl(ROLLS)} - sled.w - ${DESCENT} * ahead,
    -ahead);
}`;
