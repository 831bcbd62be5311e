import { Vector3, type Material, type Scene } from 'three';
import { SLEDS, type SledStyle } from '../sleds';
import type { Sled } from '@arcade/snow-rider-rules/sled';
import { JUMP, RAMP_FLIGHT, speedAt, STEER_SPEED } from '@arcade/snow-rider-rules/tuning';
import { sled as sledModel } from './models/sled';
import { Pool } from './pool';

const FULL_BANK = (12 * Math.PI) / 180;

/** A sled on the screen, between where it was at the last tick and where it is now. */
export class Rider {
  /** `z` is the distance along the track. */
  readonly at = new Vector3();
  bank = 0;
  style = SLEDS[0];
  private readonly before = new Vector3();
  private readonly pool: Pool;

  constructor(scene: Scene, material: Material) {
    this.pool = new Pool(scene, sledModel(this.style), material, 1);
  }

  dress(style: SledStyle): void {
    if (style === this.style) return;
    this.style = style;
    this.pool.mesh.geometry.dispose();
    this.pool.mesh.geometry = sledModel(style);
  }

  note({ x, y, z }: Sled): void {
    this.before.set(x, y, z);
  }

  follow(sled: Sled, blend: number, seconds: number): void {
    this.at.set(sled.x, sled.y, sled.z).lerp(this.before, 1 - blend);
    this.bank += ((sled.sideSpeed / STEER_SPEED) * FULL_BANK - this.bank) * Math.min(1, seconds * 14);
  }

  hide(): void {
    this.pool.clear();
  }

  draw(sled: Sled, shadows: Pool): void {
    const { x, y, z } = this.at;
    const flown = sled.flightTicks / (sled.flight === 'ramp' ? RAMP_FLIGHT : JUMP).ticks;
    const pitch =
      sled.flight === 'none' ? 0 : 0.26 * Math.sin(flown * 2 * Math.PI) + 0.14 * Math.sin(flown * Math.PI);
    const yaw = (-this.bank * 22) / speedAt(z);
    this.pool.clear();
    // Lifted as it banks, so that the lower runner stays on the snow.
    this.pool.turn(yaw, pitch, -this.bank).add(x, y + Math.abs(this.bank) * 0.5, z);
    shadows.add(x + 0.1, 0.05, z + 0.1, 1.15 + y * 0.1, 1, 1.75);
  }
}
