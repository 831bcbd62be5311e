import { item } from '@arcade/sim';
import type { Waypoint } from '../route';
import { Stretch } from '../stretch';
import type { Kind } from '../things';
import type { Feature } from './features';

/** A stretch of a course. Besides the safe route it may have a bold line, over its ramps and rails, which is kept clear too. */
export class Section extends Stretch {
  readonly features: Feature[] = [];
  /** Where a hidden gift would be, somewhere along the bold line. */
  hidingPlace: { x: number; y: number; z: number } | undefined;
  private readonly detour: Waypoint[] = [];

  /** It leaves the route at the section's start, and is back on it at the end. */
  get boldLine(): Waypoint[] {
    return this.detour.length === 0 ? this.route : [item(this.route, 0), ...this.detour, this.end];
  }

  /** The side of the route that has more room. */
  get openSide(): number {
    return this.end.x > 0 ? -1 : 1;
  }

  metres(seconds: number): number {
    return seconds * this.speed;
  }

  dare(x: number, z: number, jump = false): void {
    this.detour.push({ x, z, jump });
  }

  mark(kind: Feature['kind'], from: number, to: number, amount = 0): void {
    this.features.push({ kind, from, to, amount });
  }

  moveTo(x: number): Waypoint {
    return this.swerve(Math.abs(x - this.end.x), x < this.end.x ? -1 : 1);
  }

  override offer(kind: Kind, x: number, z: number): void {
    if (!this.isInCorridor(this.boldLine, kind, x, z)) super.offer(kind, x, z);
  }
}
