import { item } from '@arcade/sim';
import { Vector3 } from 'three';
import type { Mode } from '@arcade/snow-rider-rules/course';

/** Colours stay as the screen shows them: tone mapping would grey the snow, and split the sky from the fog. */
export function rgb(hex: number): Vector3 {
  return new Vector3(hex >> 16, (hex >> 8) & 255, hex & 255).divideScalar(255);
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
const HOUR_LENGTH = 640;
const CHANGING_SHARE = 0.35;

/** The uniforms that every material is lit by. */
export class Light {
  readonly sun = { value: new Vector3() };
  readonly shade = { value: new Vector3() };
  readonly horizon = { value: new Vector3() };
  readonly zenith = { value: new Vector3() };
  readonly night = { value: 0 };

  set(mode: Mode, z: number): void {
    const hour = mode === 'classic' ? 0 : z / HOUR_LENGTH;
    const from = item(HOURS, Math.floor(hour) % HOURS.length);
    const to = item(HOURS, Math.floor(hour + 1) % HOURS.length);
    const share = Math.max(0, ((hour % 1) - 1) / CHANGING_SHARE + 1);
    this.sun.value.lerpVectors(from.sun, to.sun, share);
    this.shade.value.lerpVectors(from.shade, to.shade, share);
    this.horizon.value.lerpVectors(from.horizon, to.horizon, share);
    this.zenith.value.lerpVectors(from.zenith, to.zenith, share);
    this.night.value = from.night + (to.night - from.night) * share;
  }
}
