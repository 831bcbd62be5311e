import { PerspectiveCamera } from 'three';
import { speedAt, START_SPEED, TOP_SPEED } from '@arcade/snow-rider-rules/tuning';
import type { Rider } from './rider';
import { dropAhead } from './valley';

/** Just behind and above the sled. A tall screen is narrow, so there the camera stands further back. */
const RIGS = {
  landscape: { behind: 3.5, above: 2.3, looksAhead: 15, fov: 60 },
  portrait: { behind: 6.2, above: 3.9, looksAhead: 24, fov: 70 },
};
const FOV_GAIN = 12;
/** Too small a change to see, in degrees. */
const FOV_STEP = 0.02;

export class ChaseCamera {
  readonly camera = new PerspectiveCamera(60, 1, 0.5, 400);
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
    this.shaking = amount;
  }

  follow({ at, bank }: Rider, seconds: number, isCalm: boolean): void {
    const { camera } = this;
    const { behind, above, looksAhead, fov } = RIGS[camera.aspect < 1 ? 'portrait' : 'landscape'];
    const pace = isCalm ? 0.5 : (speedAt(at.z) - START_SPEED) / (TOP_SPEED - START_SPEED);
    const jitter = isCalm ? 0 : this.shaking;
    this.x += (at.x - this.x) * Math.min(1, seconds * 13);
    this.shaking *= Math.max(0, 1 - seconds * 7);

    const y = dropAhead(at.z, -behind) + above + at.y * 0.62;
    camera.position.set(this.x + (Math.random() - 0.5) * jitter, y + (Math.random() - 0.5) * jitter, behind);
    const pitch = Math.atan((dropAhead(at.z, looksAhead) + at.y * 0.4 - y) / (looksAhead + behind));
    camera.rotation.set(pitch, 0, isCalm ? 0 : -bank / 4);
    if (Math.abs(fov + FOV_GAIN * pace - camera.fov) < FOV_STEP) return;
    camera.fov = fov + FOV_GAIN * pace;
    camera.updateProjectionMatrix();
  }
}
