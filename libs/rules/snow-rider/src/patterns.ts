import { pick, randomBetween } from '@arcade/sim';
import type { Stretch } from './stretch';
import { SHAPES } from './things';
import { HALF_WIDTH, JUMP, RAMP_FLIGHT, TICK } from './tuning';

export type Pattern = (stretch: Stretch) => void;

const swerveOf = (stretch: Stretch): number => randomBetween(stretch.random, 3, stretch.ramp(4, 6.5));
const breath = (stretch: Stretch): number => stretch.ramp(0.55, 0.2);

function slalom(stretch: Stretch): void {
  const start = stretch.end.z;
  let side = pick(stretch.random, [-1, 1]);
  const turns = Array.from({ length: 4 }, () => {
    const from = stretch.end.x;
    side = Math.sign(stretch.swerve(swerveOf(stretch), -side).x - from);
    const apex = { at: stretch.straight(breath(stretch)), side };
    stretch.straight(breath(stretch));
    return apex;
  });
  for (const turn of turns) stretch.fence(turn.at, -turn.side, Math.round(stretch.ramp(2, 5)));
  stretch.trail(start, stretch.end.z, 6);
  stretch.scatter(stretch.ramp(1, 7));
}

function gates(stretch: Stretch): void {
  for (let gate = 0; gate < 3; gate++) {
    stretch.swerve(swerveOf(stretch));
    const gap = stretch.straight(stretch.ramp(0.9, 0.35));
    stretch.straight(breath(stretch));
    stretch.put('gift', gap.x, gap.z);
    for (const side of [-1, 1]) stretch.fence(gap, side, Math.round(stretch.ramp(2, 8)));
  }
}

function funnel(stretch: Stretch): void {
  const { x, z } = stretch.swerve(swerveOf(stretch));
  const length = stretch.straight(1.7).z - z;
  const ROWS = 7;
  for (let row = 1; row <= ROWS; row++) {
    for (const side of [-1, 1]) {
      const kind = stretch.localKind();
      stretch.offer(
        kind,
        x + side * (stretch.clearance(kind) + Math.max(0, ROWS - 2 - row) * 1.1),
        z + (length * row) / ROWS,
      );
    }
  }
  stretch.trail(z + length / 2, z + length, 3);
  stretch.scatter(stretch.ramp(0, 5));
}

function thicket(stretch: Stretch): void {
  const start = stretch.end.z;
  for (let bend = 0; bend < 3; bend++) {
    stretch.swerve(swerveOf(stretch) * 0.8);
    stretch.straight(breath(stretch) * 2);
  }
  stretch.trail(start, stretch.end.z, 5);
  stretch.scatter(stretch.ramp(5, 17));
}

function clearing(stretch: Stretch): void {
  const start = stretch.end.z;
  stretch.swerve(swerveOf(stretch));
  stretch.trail(start, stretch.straight(1).z, 6);
}

/** A run-up, something across the whole track with a gift above it, and room to land. */
function leap(stretch: Stretch): number {
  const { x, z } = stretch.straight(stretch.ramp(1.1, 0.7), true);
  stretch.put('gift', x, z, JUMP.height - 0.2);
  stretch.straight(stretch.ramp(0.9, 0.6));
  return z;
}

function stumpWall(stretch: Stretch): void {
  const z = leap(stretch);
  for (let x = -HALF_WIDTH; x <= HALF_WIDTH + 0.01; x += 1.4)
    stretch.put(pick(stretch.random, ['stump', 'stump', 'stone']), x, z);
}

function crevasse(stretch: Stretch): void {
  stretch.put('crevasse', 0, leap(stretch));
}

/** The ramp stands off the route: those who take it fly over the stumps beyond, through gifts. */
function ramp(stretch: Stretch): void {
  const { x, z } = stretch.straight(0.9);
  const rampX = x + (x > 0 ? -3.4 : 3.4);
  const flight = RAMP_FLIGHT.ticks * TICK * stretch.speed;
  stretch.straight(RAMP_FLIGHT.ticks * TICK + 0.9);
  stretch.put('ramp', rampX, z);
  for (const share of [0.3, 0.4, 0.5, 0.6]) {
    stretch.put('gift', rampX, z + flight * share, 4 * RAMP_FLIGHT.height * share * (1 - share));
    stretch.offer('stump', rampX + randomBetween(stretch.random, -1, 1), z + flight * share);
  }
}

function iceField(stretch: Stretch): void {
  const start = stretch.end.z;
  stretch.loosen(1.7);
  for (let bend = 0; bend < 2; bend++) {
    stretch.swerve(3);
    stretch.straight(0.5);
  }
  const { radius } = SHAPES.ice;
  for (let z = start + radius; z < stretch.end.z - radius; z += radius * 1.4) {
    for (const side of [-1, 1]) stretch.put('ice', side * randomBetween(stretch.random, 2.4, 3.4), z + side);
  }
  stretch.straight(0.5);
  stretch.trail(start, stretch.end.z, 4);
  stretch.scatter(stretch.ramp(4, 9));
}

function snowballs(stretch: Stretch): void {
  for (let wave = 0; wave < 3; wave++) {
    stretch.swerve(swerveOf(stretch) * 0.7);
    const { x, z } = stretch.straight(0.6);
    stretch.straight(0.3);
    stretch.put('gift', x, z);
    // It drifts a little while the sled goes by.
    for (const side of [-1, 1])
      stretch.offer('snowball', x + side * (stretch.clearance('snowball') + 0.1), z);
  }
}

/** Those that a course can use as they are. */
export const PLAIN_PATTERNS = { slalom, gates, funnel, thicket, stumpWall, crevasse, iceField, snowballs };

const CLASSIC = [slalom, gates, funnel, thicket, thicket, stumpWall, clearing];

export const PATTERNS = {
  classic: CLASSIC,
  expedition: [...CLASSIC, ramp, ramp, crevasse, iceField, snowballs],
} satisfies Record<string, Pattern[]>;

/** The first seconds: a few gifts, and nothing to hit. */
export const opening: Pattern = (stretch) => stretch.trail(14, stretch.straight(2.2).z, 3);
