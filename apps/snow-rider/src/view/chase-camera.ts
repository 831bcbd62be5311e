import { PerspectiveCamera } from 'three';
import { START_SPEED, TOP_SPEED } from '@arcade/snow-rider-rules/tuning';
import type { Rider } from './rider';
import type { Terrain } from './terrain';
import { dropAhead } from './valley';

/** Just behind and above the sled. A tall screen is narrow, so there the camera stands further back. */
const RIGS = {
  landscape: { behind: 3.5, above: 2.3, looksAhead: 15, fov: 60 },
  portrait: { behind: 6.2, above: 3, looksAhead: 40, fov: 66 },
};
/** In metres either side of the sled: a rider who is 3.5 m across is in the picture. */
const LEAST_HALF_WIDTH = 4.1;
/** A rider sits on the sled in a descent, and must not hide the way. */
const OVER_A_RIDER = 1.22;
const FOV_GAIN = 12;
/** Too small a change to see, in degrees. */
const FOV_STEP = 0.02;

export class ChaseCamera {
  readonly camera = new PerspectiveCamera(60, 1, 0.5, 400);
  /** For a player at the far end of the screen. */
  isUpsideDown = false;
  private x = 0;
  private shaking = 0;

  constructor() {
    this.camera.rotation.order = 'YXZ';
  }

  snapTo(rider: Rider): void {
    this.x = rider.at.x;
    this.shaking = 0;
  }

  /** In metres. */
  shake(amount: number): void {
    this.shaking = Math.max(this.shaking, amount);
  }

  follow({ at, bank }: Rider, terrain: Terrain, speed: number, seconds: number, isCalm: boolean): void {
    const { camera } = this;
    const rig = RIGS[camera.aspect < 1 ? 'portrait' : 'landscape'];
    const halfView = Math.tan((rig.fov * Math.PI) / 360) * camera.aspect;
    const least = terrain.finish === undefined || camera.aspect < 1 ? 1 : OVER_A_RIDER;
    const distance = Math.max(least, LEAST_HALF_WIDTH / halfView / (rig.behind + rig.above / 4));
    const [behind, above] = [rig.behind * distance, rig.above * distance];
    const pace = isCalm ? 0.5 : Math.max(0, (speed - START_SPEED) / (TOP_SPEED - START_SPEED));
    const jitter = isCalm ? 0 : this.shaking;
    const slant = terrain.bankAt(at.z);
    this.x += (at.x - this.x) * Math.min(1, seconds * 13);
    this.shaking *= Math.max(0, 1 - seconds * 7);

    const y = Math.max(0, dropAhead(terrain, at.z, -behind)) + above + at.y * 0.72;
    camera.position.set(
      this.x + (Math.random() - 0.5) * jitter,
      y + slant * this.x + (Math.random() - 0.5) * jitter,
      behind,
    );
    const pitch = Math.atan(
      (dropAhead(terrain, at.z, rig.looksAhead) * 0.8 + at.y * 0.5 - y) / (rig.looksAhead + behind),
    );
    camera.rotation.set(pitch, 0, (isCalm ? 0 : slant * 0.6 - bank / 4) + (this.isUpsideDown ? Math.PI : 0));
    if (Math.abs(rig.fov + FOV_GAIN * pace - camera.fov) < FOV_STEP) return;
    camera.fov = rig.fov + FOV_GAIN * pace;
    camera.updateProjectionMatrix();
  }
}
