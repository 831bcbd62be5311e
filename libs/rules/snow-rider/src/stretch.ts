import { item, pick, randomBetween, randomFraction, type Random } from '@arcade/sim';
import { routeX, type Waypoint } from './route';
import { SHAPES, type Kind, type Thing } from './things';
import {
  FULL_DIFFICULTY_DISTANCE,
  HALF_WIDTH,
  LEEWAY,
  ROUTE_STEERING,
  SLED_RADIUS,
  speedAt,
  STEER_SPEED,
} from './tuning';
import { OBSTACLES, zoneAt, type Zone } from './zones';

/** The route keeps this far from the middle at most, so that there are hazards on both sides of it. */
const ROUTE_HALF_WIDTH = HALF_WIDTH - 2;
/** The corridor also covers a player who is this early or late on the route. */
const TIMING_SECONDS = 0.1;
/** A straight at both ends keeps each stretch's hazards out of its neighbours' corridors. */
const JOIN_SECONDS = 0.2;

/** What a stretch is laid for. */
export interface Conditions {
  /** From 0 to 1. */
  difficulty: number;
  speed: number;
  /** By default, the one that the endless valley has there. */
  zone?: Zone;
}

function endlessAt(z: number): Conditions {
  // The speed of a little further on, since the sled still gains speed along the stretch.
  return { difficulty: Math.min(1, z / FULL_DIFFICULTY_DISTANCE), speed: speedAt(z + 220) };
}

/** One pattern's share of the course. The route is laid first, and no hazard can then be set in its corridor. */
export class Stretch {
  readonly random: Random;
  readonly route: Waypoint[];
  readonly things: Thing[] = [];
  readonly difficulty: number;
  readonly speed: number;
  /** Multiplies the time allowed for steering, and the corridor's width. */
  private slack = 1;
  private readonly zone: Zone | undefined;

  constructor(random: Random, start: Waypoint, { difficulty, speed, zone } = endlessAt(start.z)) {
    this.random = random;
    this.route = [start];
    this.difficulty = difficulty;
    this.speed = speed;
    this.zone = zone;
    this.straight(JOIN_SECONDS);
  }

  get end(): Waypoint {
    return item(this.route, this.route.length - 1);
  }

  /** From the value at the start of a run to the one at full difficulty. */
  ramp(easy: number, hard: number): number {
    return easy + (hard - easy) * this.difficulty;
  }

  loosen(slack: number): void {
    this.slack = slack;
  }

  straight(seconds: number, jump = false): Waypoint {
    this.route.push({ x: this.end.x, z: this.end.z + seconds * this.speed, jump });
    return this.end;
  }

  /** Moves the route sideways by about `distance`, to whichever side has room. */
  swerve(distance: number, side = randomFraction(this.random) < 0.5 ? -1 : 1): Waypoint {
    const { x, z } = this.end;
    const wanted = x + (Math.abs(x + side * distance) > ROUTE_HALF_WIDTH ? -Math.sign(x) : side) * distance;
    const target = Math.max(-ROUTE_HALF_WIDTH, Math.min(ROUTE_HALF_WIDTH, wanted));
    const seconds = (Math.abs(target - x) * this.slack) / (STEER_SPEED * ROUTE_STEERING);
    this.route.push({ x: target, z: z + Math.max(seconds, 0.1) * this.speed, jump: false });
    return this.end;
  }

  close(): void {
    this.straight(JOIN_SECONDS);
  }

  /** How far from the route a hazard's middle must be. */
  clearance(kind: Kind): number {
    return SHAPES[kind].radius + SLED_RADIUS + this.ramp(LEEWAY.easy, LEEWAY.hard) * this.slack;
  }

  localKind(): Kind {
    return pick(this.random, OBSTACLES[this.zone ?? zoneAt(this.end.z)]);
  }

  put(kind: Kind, x: number, z: number, y = 0): void {
    this.things.push({ kind, x, y, z });
  }

  /** Sets a hazard, unless it would be in the corridor, off the track or on top of something else. */
  offer(kind: Kind, x: number, z: number): void {
    const isCrowded = this.things.some((other) => {
      const room = other.kind === 'ice' ? 0 : SHAPES[other.kind].radius + SHAPES[kind].radius;
      return Math.abs(other.x - x) < room && Math.abs(other.z - z) < room;
    });
    if (!this.isInCorridor(this.route, kind, x, z) && !isCrowded && Math.abs(x) <= HALF_WIDTH + 0.6)
      this.put(kind, x, z);
  }

  protected isInCorridor(route: readonly Waypoint[], kind: Kind, x: number, z: number): boolean {
    const reach = SHAPES[kind].radius + SLED_RADIUS + this.speed * TIMING_SECONDS;
    return [z - reach, z, z + reach].some(
      (at) => Math.abs(x - routeX(route, at)) < this.clearance(kind) - 0.001,
    );
  }

  /** Up to `count` hazards in a row, from the corridor's edge outwards. */
  fence({ x, z }: Waypoint, side: number, count = 9): void {
    let edge = this.clearance('stump') - SHAPES.stump.radius;
    for (let placed = 0; placed < count && Math.abs(x + side * edge) < HALF_WIDTH + 1; placed++) {
      const kind = this.localKind();
      const { radius } = SHAPES[kind];
      this.offer(
        kind,
        x + side * (edge + radius),
        z + (placed === 0 ? 0 : randomBetween(this.random, -1.2, 1.2)),
      );
      edge += radius * 2 + 0.55;
    }
  }

  /** Hazards at random, so many for each second of the ride. */
  scatter(perSecond: number): void {
    const from = item(this.route, 1).z;
    const to = this.end.z;
    for (let count = ((to - from) / this.speed) * perSecond; count > 0; count--) {
      this.offer(
        this.localKind(),
        randomBetween(this.random, -HALF_WIDTH, HALF_WIDTH),
        randomBetween(this.random, from, to),
      );
    }
  }

  /** Gifts along the route, which they help the eye to find. */
  trail(from: number, to: number, count: number): void {
    for (let index = 1; index <= count; index++) {
      const z = from + ((to - from) * index) / count;
      this.put('gift', routeX(this.route, z), z);
    }
  }
}
