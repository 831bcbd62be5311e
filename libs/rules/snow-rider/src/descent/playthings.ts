import { randomBetween } from '@arcade/sim';
import { PLAIN_PATTERNS } from '../patterns';
import { FLIGHTS, HALF_WIDTH, JUMP, TICK } from '../tuning';
import type { Section } from './section';
import { RAIL } from './tuning';

/** How far from the route a ramp or a rail stands. */
const ASIDE = 3.2;
const RUN_UP_SECONDS = 1.2;

/** Gifts along a flight, and a hiding place at its top. */
export function giftArc(section: Section, flight: 'ramp' | 'big', x: number, from: number): number {
  const { ticks, height } = FLIGHTS[flight];
  const length = section.metres(ticks * TICK);
  for (const share of [0.25, 0.35, 0.65, 0.75])
    section.put('gift', x, from + length * share, 4 * height * share * (1 - share));
  section.hidingPlace = { x, y: height, z: from + length / 2 };
  return from + length;
}

/** A ramp beside the route. It gives where the ramp is, and where its flight ends. */
export function rampBeside(
  section: Section,
  flight: 'ramp' | 'big',
): { x: number; from: number; to: number } {
  const { z } = section.straight(RUN_UP_SECONDS);
  const x = section.end.x + section.openSide * ASIDE;
  section.put(flight === 'big' ? 'bigRamp' : 'ramp', x, z);
  for (const before of [0.4, 0.2]) section.put('gift', x, z - section.metres(before));
  const to = giftArc(section, flight, x, z);
  section.dare(x, z - section.metres(0.6));
  section.dare(x, to + section.metres(0.15));
  return { x, from: z, to };
}

function jumpOff(flight: 'ramp' | 'big'): (section: Section) => void {
  return (section) => {
    const { x, from, to } = rampBeside(section, flight);
    section.straight(FLIGHTS[flight].ticks * TICK + 0.9);
    for (const share of [0.4, 0.6])
      section.put(flight === 'big' ? 'snowman' : 'stump', x, from + (to - from) * share);
    section.scatter(section.ramp(1, 4));
  };
}

function rail(section: Section): void {
  const from = section.straight(RUN_UP_SECONDS - 0.1).z;
  const x = section.end.x + section.openSide * ASIDE;
  const to = section.straight(1.9).z;
  section.straight(1.3);
  section.mark('rail', from, to, x);
  for (const share of [0.2, 0.4, 0.6]) section.put('gift', x, from + (to - from) * share, RAIL.height);
  section.dare(x, from - section.metres(0.5));
  section.dare(x, to + section.metres(0.25), true);
  section.hidingPlace = { x, y: JUMP.height + 0.2, z: to + section.metres(0.2) };
  section.scatter(section.ramp(1, 5));
}

/** Boost pads that swing from side to side. */
function pads(section: Section): void {
  section.loosen(1.35);
  for (let count = 0; count < 3; count++) {
    section.swerve(randomBetween(section.random, 2.5, 4), section.openSide);
    const { x, z } = section.straight(0.35);
    section.put('pad', x, z);
    section.straight(0.2);
  }
  section.scatter(section.ramp(1, 5));
}

function powerUp(section: Section, kind: 'magnet' | 'shield' | 'rocket'): void {
  const { x, z } = section.straight(0.9);
  section.put(kind, x, z);
  section.straight(0.3);
}

/** Gifts too far apart for any one line. */
function magnet(section: Section): void {
  powerUp(section, 'magnet');
  const from = section.end.z;
  const to = section.straight(2.2).z;
  for (let count = 0; count < 18; count++)
    section.put('gift', ((count * 5) % 13) - 6, from + ((to - from) * count) / 18);
}

function shield(section: Section): void {
  powerUp(section, 'shield');
  PLAIN_PATTERNS.thicket(section);
}

/** A wood to burst through. */
function rocket(section: Section): void {
  powerUp(section, 'rocket');
  section.loosen(1.3);
  section.swerve(3);
  section.straight(1.2);
  section.swerve(3);
  section.straight(2);
  section.scatter(16);
}

/** A lane along the edge, behind a hedge. */
function nook(section: Section): void {
  const side = -section.openSide;
  section.moveTo(side * 1.4);
  const from = section.straight(1.3).z;
  const to = section.straight(0.9).z;
  section.straight(1.1);
  const x = side * (HALF_WIDTH - 0.5);
  section.dare(x, from - section.metres(0.3));
  section.dare(x, to + section.metres(0.15));
  for (let z = from; z < to; z += 2.6) section.put('fir', side * 4.1, z);
  section.hidingPlace = { x, y: 0, z: (from + to) / 2 };
  section.trail(from, to, 3);
}

export const PLAYTHINGS = {
  ramp: jumpOff('ramp'),
  bigAir: jumpOff('big'),
  rail,
  pads,
  magnet,
  shield,
  rocket,
  nook,
};
