import type { Scene, Vector3 } from 'three';
import type { Descent } from '@arcade/snow-rider-rules/descent/descent';
import type { State } from '@arcade/snow-rider-rules/state';
import { isHazard, isTall, SHAPES, xOf, type Thing } from '@arcade/snow-rider-rules/things';
import { heightAt } from './ground';
import type { Materials } from './materials';
import * as hazards from './models/hazards';
import { cone, noise } from './models/parts';
import * as pickUps from './models/pick-ups';
import * as pieces from './models/set-pieces';
import { Pool } from './pool';
import { Pools } from './pools';
import type { Terrain } from './terrain';
import { DRAWN_AHEAD } from './valley';

const HOVER = 0.75;
const BILLOWS = 64;

const MODELS = {
  snowball: [hazards.snowball, 16],
  train: [pieces.train, 3],
  tracks: [pieces.tracks, 3],
  billow: [pieces.billow, BILLOWS],
  secret: [pickUps.secret, 3],
  magnet: [pickUps.magnet, 3],
  shield: [pickUps.shield, 3],
  rocket: [pickUps.rocket, 3],
} as const;

/** All that moves in the valley, but for the sleds. It is placed again in each frame. */
export class Props {
  /** The sleds add theirs. */
  readonly shadows: Pool;
  private readonly pools: Pools<keyof typeof MODELS>;
  private readonly gifts: Pool;

  constructor(scene: Scene, materials: Materials) {
    this.pools = new Pools(scene, materials.land, MODELS);
    this.gifts = new Pool(scene, hazards.gift(), materials.gift, 64);
    this.shadows = new Pool(scene, cone(0, 1, 0.001, 8), materials.shadow, 140);
  }

  place({ course, descent }: State, terrain: Terrain, sled: Vector3, seconds: number): void {
    this.pools.clear();
    this.gifts.clear();
    this.shadows.clear();
    const hasMagnet = (descent?.magnetTicks ?? 0) > 0;
    for (const thing of course.things) {
      const { kind, y, z } = thing;
      if (z > sled.z + DRAWN_AHEAD) break;
      let x = xOf(thing, sled.z);
      const bob = y + HOVER + 0.1 * Math.sin(seconds * 4 + z);
      if (kind === 'gift' && hasMagnet) x += (sled.x - x) * Math.max(0, 1 - Math.abs(z - sled.z) / 14);
      if (kind === 'gift') this.gifts.turn(seconds * 2 + z, 0, 0.12).add(x, bob, z);
      else if (kind === 'secret' || kind === 'magnet' || kind === 'shield' || kind === 'rocket')
        this.pools
          .of(kind)
          .turn(Math.sin(seconds * 2.5) * 0.7)
          .add(x, bob + 0.25, z);
      else if (kind === 'snowball') this.pools.of(kind).turn(0, 0, -x).add(x, 1.12, z);
      else if (kind === 'train') {
        this.pools
          .of(kind)
          .turn(thing.x < 0 ? Math.PI : 0)
          .add(x, 0, z);
        this.pools.of('tracks').add(0, 0, z);
      }
      if (z < sled.z + 60 && z > sled.z - 6) this.shade(thing, x);
    }
    if (!descent) return;
    this.placeCarried(descent, sled);
    if (descent.avalancheZ !== null) this.placeAvalanche(terrain, descent.avalancheZ, seconds);
  }

  private shade(thing: Thing, x: number): void {
    const { kind, z } = thing;
    if (kind === 'gift') this.shadows.add(x + 0.15, 0.04, z, 0.7);
    if (!isHazard(thing) || 'spans' in SHAPES[kind]) return;
    const reach = isTall(thing) ? 0.7 : 0.2;
    this.shadows.add(
      x + reach,
      0.04,
      z + reach / 2,
      SHAPES[kind].radius * 2 + reach,
      1,
      SHAPES[kind].radius * 2,
    );
  }

  private placeCarried({ magnetTicks, hasShield, rocketTicks }: Descent, { x, y, z }: Vector3): void {
    if (magnetTicks > 0) this.pools.of('magnet').add(x - 0.85, y + 0.8, z + 0.4, 0.4);
    if (hasShield) this.pools.of('shield').add(x + 0.85, y + 0.8, z + 0.4, 0.4);
    if (rocketTicks > 0)
      for (const side of [-1, 1])
        this.pools
          .of('rocket')
          .turn(0, -Math.PI / 2)
          .add(x + side * 0.7, y + 0.35, z, 0.6);
  }

  /** Its front is behind the camera, so its flanks run on ahead along the banks, where they can be seen. */
  private placeAvalanche(terrain: Terrain, front: number, seconds: number): void {
    for (let index = 0; index < BILLOWS; index++) {
      const across = (index / (BILLOWS - 1) - 0.5) * 2;
      const out = Math.max(0, Math.abs(across) - 0.25);
      const x = out > 0 ? Math.sign(across) * (10.5 + out * 5 + (index % 3) * 2.5) : across * 30;
      const z = front + (out > 0 ? 20 + out * 60 : -3);
      const size = 1.3 + out * 1.6 + noise(index) + 0.4 * Math.sin(seconds * 5 + index * 2);
      this.pools
        .of('billow')
        .turn(index, -seconds * 4)
        .add(x, Math.max(0, heightAt(terrain, x, z)) + size * 0.5, z, size);
    }
  }
}
