import { Vector3 } from 'three';
import { specOf } from '@arcade/snow-rider-rules/descent/tricks';
import { CRASH_TICKS } from '@arcade/snow-rider-rules/descent/tuning';
import type { Sled } from '@arcade/snow-rider-rules/sled';
import { speedOf, type State } from '@arcade/snow-rider-rules/state';
import { FLIGHTS, STEER_SPEED } from '@arcade/snow-rider-rules/tuning';
import type { Pool } from './pool';

const FULL_BANK = (12 * Math.PI) / 180;
const TURN = 2 * Math.PI;
/** Past the finish line, a sled's speed falls by two thirds in this time. */
const COASTING_SECONDS = 0.7;

/** A sled on the screen, between where it was at the last tick and where it is now. */
export class Rider {
  /** `z` is the distance along the track. */
  readonly at = new Vector3();
  bank = 0;
  private readonly before = new Vector3();
  private blend = 1;
  private sinceFinish = 0;

  note({ x, y, z }: Sled): void {
    this.before.set(x, y, z);
  }

  snapTo(state: State): void {
    this.note(state.sled);
    this.follow(state, 1, 1);
    this.sinceFinish = 0;
  }

  follow({ sled, descent }: State, blend: number, seconds: number): void {
    this.blend = blend;
    this.at.set(sled.x, sled.y, sled.z).lerp(this.before, 1 - blend);
    this.bank += ((sled.sideSpeed / STEER_SPEED) * FULL_BANK - this.bank) * Math.min(1, seconds * 14);
    if (!descent || descent.time === null) return;
    this.sinceFinish += seconds;
    this.at.z += descent.speed * COASTING_SECONDS * (1 - Math.exp(-this.sinceFinish / COASTING_SECONDS));
  }

  /** Adds one copy to a pool, posed as this sled is. */
  pose(state: State, pool: Pool): void {
    const { sled, descent } = state;
    const { x, y, z } = this.at;
    const flown = sled.flight === 'none' ? 0 : sled.flightTicks / FLIGHTS[sled.flight].ticks;
    let pitch = 0.26 * Math.sin(flown * TURN) + 0.14 * Math.sin(flown * Math.PI);
    let yaw = descent?.grind ? 1.1 : (-this.bank * 22) / Math.max(12, speedOf(state));
    let roll = -this.bank;
    // Lifted as it banks, so that the lower runner stays on the snow.
    let lift = Math.abs(this.bank) * 0.5;
    const trick = descent && descent.trickTicksLeft > 0 ? descent.tricks.at(-1) : undefined;
    if (descent && trick) {
      const turned = TURN * (1 - (descent.trickTicksLeft - this.blend) / specOf(trick).ticks);
      if (trick === 'flip') [pitch, lift] = [pitch + turned, lift + 0.5 * (1 - Math.cos(turned))];
      else yaw += trick === 'left' ? turned : -turned;
    } else if (descent && descent.downTicks > 0) {
      const fallen = Math.sin(
        Math.PI * Math.min(1, Math.max(0, descent.downTicks - this.blend) / CRASH_TICKS.down),
      );
      [roll, yaw, lift] = [Math.min(1, fallen * 2) * 1.7, fallen, Math.min(1, fallen * 2) * 0.55];
    }
    pool.turn(yaw, pitch, roll).add(x, y + lift, z);
  }

  shade(shadows: Pool): void {
    const { x, y, z } = this.at;
    shadows.add(x + 0.1, 0.05, z + 0.1, 1.15 + y * 0.1, 1, 1.75);
  }
}
