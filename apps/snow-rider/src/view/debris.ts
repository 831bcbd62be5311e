import { item } from '@arcade/sim';
import { Vector3, type Material, type Scene } from 'three';
import type { SledStyle } from '../sleds';
import { rgb } from './light';
import { box, model, SNOW } from './models/parts';
import { Pool } from './pool';

const CAPACITY = 170;
const GRAVITY = 13;
const POWDER = [0xffffff, 0xcfe2fb].map(rgb);
const SPARKS = [0x110a030, 0x110d878].map(rgb);
const GROOVE = rgb(0xc4d9f5);
const YAW_SHARE = 0.7;
const RIBBONS = [0xe8283c, 0xffc93c].map(rgb);

const spread = (amount: number): number => (Math.random() * 2 - 1) * amount;

class Bit {
  readonly at = new Vector3();
  readonly velocity = new Vector3();
  readonly size = new Vector3();
  colour = item(POWDER, 0);
  life = 0;
  angle = 0;
}

/** Spray, ribbons and broken planks: small boxes that fly, tumble and shrink. The oldest makes room for the newest. */
export class Debris {
  private readonly pool: Pool;
  private readonly bits = Array.from({ length: CAPACITY }, () => new Bit());
  private next = 0;

  constructor(scene: Scene, material: Material) {
    this.pool = new Pool(scene, model(box(SNOW, 1, 1, 1)), material, CAPACITY);
  }

  clear(): void {
    for (const bit of this.bits) bit.life = 0;
  }

  /** `push` is the sideways speed that throws it, and `speed` the sled's. */
  spray(from: Vector3, push: number, speed: number, count: number, isHot = false): void {
    for (let index = 0; index < count; index++) {
      const side = push === 0 ? Math.sign(spread(1)) : Math.sign(push);
      const bit = this.emit(from, item(isHot ? SPARKS : POWDER, this.next % 2), 0.42);
      bit.at.x += side * 0.55;
      bit.at.z += spread(0.7);
      bit.velocity.set(side * (1.6 + spread(1)) + push * 0.1, 2.2 + spread(1.2), speed * 0.86);
      bit.size.setScalar(0.07 + spread(0.035));
    }
  }

  /** A length of the two grooves that the runners leave. */
  grooves(from: Vector3, length: number, slant: number): void {
    for (let side = -1; side <= 1; side += 2) {
      const bit = this.emit(from, GROOVE, 0.65);
      bit.at.set(from.x + side * 0.48 + slant * 0.8, 0, from.z - 0.6 - length / 2);
      bit.velocity.setScalar(0);
      bit.size.set(0.09, 0.01, length * 1.2);
      bit.angle = slant / YAW_SHARE;
    }
  }

  ribbons(from: Vector3, speed: number): void {
    for (let index = 0; index < 16; index++) {
      const bit = this.emit(from, item(RIBBONS, index % 2), 0.6);
      bit.at.y += 0.7;
      bit.at.z += 1.2;
      bit.velocity.set(spread(4.5), 3.5 + spread(2), speed + 2 + spread(2));
      bit.size.set(0.07, 0.015, 0.32);
    }
  }

  wreck(from: Vector3, { planks, runners }: SledStyle): void {
    for (const colour of [...planks, ...planks, ...planks, runners, runners, runners].map(rgb)) {
      const bit = this.emit(from, colour, Infinity);
      bit.velocity.set(spread(3), 4.5 + spread(1.8), spread(1.6) + 0.3);
      bit.size.set(0.18, 0.04, 0.95 + spread(0.35));
    }
    this.spray(from, 0, 0, 50);
  }

  draw(seconds: number): void {
    this.pool.clear();
    for (const bit of this.bits) {
      if ((bit.life -= seconds) <= 0) continue;
      const { at, velocity, size } = bit;
      const isFlying = at.y > 0.04 || velocity.y > 0;
      if (isFlying) {
        velocity.y -= GRAVITY * seconds;
        at.addScaledVector(velocity, seconds);
        bit.angle += seconds * 9;
      }
      const tumble = isFlying ? bit.angle : 0;
      at.y = Math.max(at.y, 0.04);
      const shrink = Math.min(1, bit.life * 5);
      this.pool
        .tint(bit.colour)
        .turn(bit.angle * YAW_SHARE, tumble, tumble)
        .add(at.x, at.y, at.z, size.x * shrink, size.y * shrink, size.z * shrink);
    }
  }

  private emit(from: Vector3, colour: Vector3, life: number): Bit {
    const bit = item(this.bits, this.next);
    this.next = (this.next + 1) % CAPACITY;
    bit.at.copy(from);
    bit.colour = colour;
    bit.life = life;
    bit.angle = spread(Math.PI);
    return bit;
  }
}
