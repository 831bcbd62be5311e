import { PLAIN_PATTERNS } from '../patterns';
import { FLIGHTS, JUMP, TICK } from '../tuning';
import { giftArc, rampBeside } from './playthings';
import type { Section } from './section';

const AVALANCHE_SECONDS = 15;

/** The ground falls away across the whole track. Nothing stands where the lip would hide it. */
function drop(section: Section): void {
  const { x, z } = section.straight(0.7);
  const to = giftArc(section, 'ramp', x, z);
  section.put('lip', 0, z);
  section.mark('grade', z, to + 8, 13);
  section.straight(FLIGHTS.ramp.ticks * TICK + 0.7);
}

/** Two rises that slow the sled and throw it, each with a plunge beyond. */
function crests(section: Section): void {
  for (let count = 0; count < 2; count++) {
    const foot = section.end.z;
    const top = section.straight(1);
    section.mark('grade', foot, top.z, -4);
    section.mark('grade', top.z, section.straight(1.3).z, 6.5);
    section.put('crest', 0, top.z);
    section.put('gift', top.x, top.z + section.metres(0.3), JUMP.height - 0.3);
  }
}

/** One each way. The high side is the fast one, and has the rocks just above it. */
function turns(section: Section): void {
  section.moveTo(0);
  for (const side of [section.openSide, -section.openSide]) {
    const from = section.end.z;
    const to = section.straight(2.7).z;
    const along = (share: number): number => from + (to - from) * share;
    section.mark('turn', from, to, side);
    for (const share of [0.35, 0.5, 0.65]) {
      section.dare(-side * 3.6, along(share));
      section.put('gift', -side * 3.6, along(share));
      section.put('stone', -side * 6.8, along(share + 0.1));
    }
  }
  section.straight(0.3);
}

/** It follows the sled through whatever comes next. */
function avalanche(section: Section): void {
  const from = section.end.z;
  section.mark('avalanche', from, from + section.metres(AVALANCHE_SECONDS));
  section.mark('grade', from, section.straight(1.6).z, 5);
  section.trail(from, section.end.z, 4);
}

function cave(section: Section): void {
  const from = section.straight(0.6).z;
  section.loosen(1.7);
  const bends = Array.from({ length: 4 }, () => {
    section.swerve(3.2, section.openSide);
    return section.straight(0.55);
  });
  section.mark('cave', from, section.straight(0.4).z);
  for (const { x, z } of bends)
    for (const away of [4, 5.8, 7.6, -4, -5.8, -7.6])
      section.offer('icicle', x + away, z - section.metres(0.25));
  section.trail(from, section.end.z, 8);
  section.straight(0.4);
}

/** Jump its flat wagon, or fly over its roof. */
function train(section: Section): void {
  rampBeside(section, 'big');
  const flight = FLIGHTS.big.ticks * TICK;
  const from = section.end.z;
  const { x, z } = section.straight(flight / 2, true);
  section.put('train', x, z);
  section.trail(from, z - section.metres(0.4), 3);
  section.straight(flight / 2 + 0.9);
}

/** It has lost some planks half-way, and from the second mountain on there is a wind across it. */
function bridge(section: Section): void {
  const { x } = section.moveTo(section.openSide * 1.5);
  const from = section.straight(1).z;
  const gap = section.straight(1.6, true).z;
  const to = section.straight(1.6).z;
  section.mark('bridge', from, to, x);
  if (section.difficulty > 0.3) section.mark('wind', from, gap - section.metres(0.3), section.openSide);
  section.put('crevasse', x, gap);
  section.trail(from - section.metres(0.8), from + section.metres(0.8), 4);
  section.hidingPlace = { x, y: JUMP.height, z: gap };
  section.straight(0.4);
}

/** A wall down the middle. One way is clear; the other has boost pads, and stumps to jump. */
function fork(section: Section): void {
  const side = section.openSide;
  section.moveTo(0);
  const split = section.straight(0.5).z;
  section.moveTo(-side * 3.9);
  const from = section.straight(0.6).z;
  const to = section.straight(3.3).z;
  section.moveTo(-side * 1);
  section.straight(0.5);
  const [x, along] = [side * 3.9, (share: number): number => from + (to - from) * share];
  section.dare(0, split);
  section.dare(x, from - section.metres(0.5));
  section.put('sign', side * 0.01, from);
  for (let z = from + 3; z < to; z += 3) section.put(z % 2 < 1 ? 'boulder' : 'fir', 0, z);
  for (const share of [0.03, 0.47, 0.92]) section.put('pad', x, along(share));
  for (const share of [0.27, 0.71]) {
    section.dare(x, along(share), true);
    for (let across = 1.6; across < 7.2; across += 1.3) section.put('stump', side * across, along(share));
  }
  section.dare(x, to);
  section.hidingPlace = { x, y: JUMP.height, z: along(0.71) };
  section.trail(from, to, 3);
}

/** A slalom with a wind that changes side. */
function gusts(section: Section): void {
  const from = section.end.z;
  section.loosen(1.5);
  PLAIN_PATTERNS.gates(section);
  const middle = (from + section.end.z) / 2;
  section.mark('wind', from, middle, 1);
  section.mark('wind', middle, section.end.z, -1);
}

export const SET_PIECES = { drop, crests, turns, avalanche, cave, train, bridge, fork, gusts };
