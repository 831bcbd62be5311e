import { item } from '@arcade/sim';
import { Vector3 } from 'three';

/** Colours stay as the screen shows them: tone mapping would grey the snow, and split the sky from the fog. */
export function rgb(hex: number): Vector3 {
  return new Vector3(hex >> 16, (hex >> 8) & 255, hex & 255).divideScalar(255);
}

export function cssColour(hex: number): string {
  return `#${hex.toString(16).padStart(6, '0')}`;
}

type Palette = Record<'sun' | 'shade' | 'horizon' | 'zenith', Vector3> & { night: number };

function palette(sun: number, shade: number, horizon: number, zenith: number, night = 0): Palette {
  return { sun: rgb(sun), shade: rgb(shade), horizon: rgb(horizon), zenith: rgb(zenith), night };
}

const DAY = palette(0xfffdf8, 0xc4d9f5, 0xd6e9fa, 0x5ea4ea);

/** Day, gold, dusk and aurora. The snow stays bright in each, so that hazards stand out. */
const HOURS = [
  DAY,
  palette(0xfff4e0, 0xd2bfe6, 0xffd9a0, 0x6f9fe0),
  palette(0xffe2e4, 0x9d9ad9, 0xeab0c4, 0x414a9e, 0.15),
  palette(0xc6dcf7, 0x6a82c4, 0x3c5c9a, 0x0a123a, 1),
];
const CAVE = palette(0x9fe4ff, 0x3f74d0, 0x16307c, 0x0a1a54);
const COLOURS = ['sun', 'shade', 'horizon', 'zenith'] as const;

/** The uniforms that every material is lit by. */
export class Light {
  readonly sun = { value: new Vector3() };
  readonly shade = { value: new Vector3() };
  readonly horizon = { value: new Vector3() };
  readonly zenith = { value: new Vector3() };
  readonly night = { value: 0 };

  /** `depth`, from 0 to 1, is how far into a cave the sled is. */
  set(hour: number, depth: number): void {
    const from = item(HOURS, Math.floor(hour) % HOURS.length);
    const to = item(HOURS, Math.floor(hour + 1) % HOURS.length);
    for (const name of COLOURS)
      this[name].value.lerpVectors(from[name], to[name], hour % 1).lerp(CAVE[name], depth);
    this.night.value = from.night + (to.night - from.night) * (hour % 1);
  }
}
