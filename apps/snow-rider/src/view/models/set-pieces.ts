import type { BufferGeometry } from 'three';
import { DECK_HALF_WIDTH, FLAT_WAGON, RAIL } from '@arcade/snow-rider-rules/descent/tuning';
import { ball, box, cone, LAMP, model, noise, SNOW, tube } from './parts';

const TIMBER = 0x7d4a28;
const PLANK = 0xc98b4b;
const ROPE = 0xf3e3c4;
const COAL = 0x1f2a44;
const ORANGE = 0xff7f2a;
const ICE = [0x58bdf0, 0x8fdcf7, 0x3f9be0] as const;

export function icicle(): BufferGeometry {
  return model(
    cone(ICE[0], 0.85, 3.6, 5),
    cone(ICE[1], 0.5, 2, 4).rotateZ(0.3).translate(-0.35, -0.1, 0.3),
    cone(ICE[2], 0.45, 1.5, 4).rotateZ(-0.4).translate(0.4, -0.1, 0.2),
  );
}

function chevron(colour: number, length: number, thickness: number): BufferGeometry {
  return model(
    ...[-1, 1].map((side) =>
      box(colour, length, 0.05, thickness)
        .rotateY(side * -0.7)
        .translate(side * length * 0.33, 0, 0),
    ),
  );
}

export function pad(): BufferGeometry {
  return model(
    box(ORANGE, 2.5, 0.06, 4.4).translate(0, 0.03, 0),
    ...[-1.3, 0, 1.3].map((z) => chevron(LAMP, 1.3, 0.4).translate(0, 0.08, z)),
    ...[-1.3, 1.3].map((x) => cone(ORANGE, 0.22, 0.9, 4).translate(x, 0, 0)),
  );
}

/** Points right, and is drawn about its middle so that a half turn points it left. */
export function sign(): BufferGeometry {
  return model(
    box(TIMBER, 0.25, 5.2, 0.25),
    box(ORANGE, 3.2, 1.5, 0.3),
    ...[-0.9, 0, 0.9].map((x) =>
      chevron(SNOW, 0.8, 0.25)
        .rotateX(Math.PI / 2)
        .rotateZ(-Math.PI / 2)
        .translate(x, 0, 0.2),
    ),
  );
}

/** Two metres of a log, with a metal rail along its top. */
export function rail(): BufferGeometry {
  return model(
    tube(TIMBER, 0.3, 0.3, 2, 6)
      .rotateX(Math.PI / 2)
      .translate(0, 0.2, -1),
    box(0xffc93c, 0.22, 0.08, 2).translate(0, RAIL.height - 0.04, 0),
    box(COAL, 0.66, 0.5, 0.12).translate(0, 0.22, 0),
  );
}

/** One metre of a rope bridge. */
export function planks(): BufferGeometry {
  const edge = DECK_HALF_WIDTH + 0.3;
  return model(
    box(PLANK, edge * 2, 0.1, 0.86).translate(0, -0.02, 0),
    ...[-edge, edge].flatMap((x) => [
      box(ROPE, 0.08, 0.08, 1.05).translate(x, 1, 0),
      box(TIMBER, 0.04, 1, 0.04).translate(x, 0.5, 0),
    ]),
  );
}

/** One row of a cave: a ring of slabs, with icicles above head height. */
export function arch(): BufferGeometry {
  const SLABS = 9;
  return model(
    ...Array.from({ length: SLABS }, (_, index) => {
      const angle = (index / (SLABS - 1) - 0.5) * Math.PI;
      const slab = box(ICE[index % 3] ?? 0, 5, 2.4 + noise(index) * 1.2, 4.6)
        .translate(0, 10.2, 0)
        .rotateZ(angle);
      const spike = cone(index % 2 === 0 ? SNOW : ICE[1], 0.3, 1 + noise(index, 1), 4).rotateX(Math.PI);
      return model(
        slab,
        spike.translate(-Math.sin(angle) * 8.6, Math.cos(angle) * 8.8 + 0.2, noise(index, 2) * 3 - 1.5),
      );
    }),
  );
}

/** Across the track, with its flat wagon in the middle and its engine towards +x. */
export function train(): BufferGeometry {
  const LENGTH = 6;
  const first = FLAT_WAGON.halfLength + 0.45 + LENGTH / 2;
  const wheels = (x: number, length: number): BufferGeometry[] =>
    [-1, 1].map((end) => box(COAL, 0.9, 0.5, 2.2).translate(x + end * length * 0.3, 0.2, 0));
  const coach = (x: number, colour: number): BufferGeometry[] => [
    box(colour, LENGTH - 0.4, 2.4, 2.3).translate(x, 1.7, 0),
    box(SNOW, LENGTH - 0.2, 0.3, 2.5).translate(x, 3, 0),
    ...[-1.7, 0, 1.7].map((along) => box(LAMP, 1, 0.9, 2.4).translate(x + along, 2, 0)),
    ...wheels(x, LENGTH),
  ];
  const engine = first + LENGTH;
  return model(
    box(PLANK, FLAT_WAGON.halfLength * 2 + 0.8, 0.2, 2.3).translate(0, 0.55, 0),
    ...wheels(0, FLAT_WAGON.halfLength * 2),
    ...coach(first, 0x14754f),
    ...[0, 1, 2, 3].flatMap((index) => coach(-first - index * LENGTH, index % 2 === 0 ? 0xd3222f : 0x14754f)),
    box(0xd3222f, 2.2, 3.2, 2.4).translate(engine - 1.8, 2, 0),
    tube(COAL, 1.1, 1.1, 4, 7)
      .rotateZ(-Math.PI / 2)
      .translate(engine - 0.8, 1.7, 0),
    tube(COAL, 0.35, 0.6, 1.4, 6).translate(engine + 2.3, 2.6, 0),
    ...[0, 1, 2].map((puff) =>
      ball(SNOW, 0.6 + puff * 0.3, 5).translate(engine + 2 - puff * 1.6, 4.6 + puff * 0.7, 0),
    ),
    ...wheels(engine, LENGTH),
  );
}

export function tracks(): BufferGeometry {
  return model(
    box(TIMBER, 70, 0.04, 2.8),
    ...[-9, 9].flatMap((x) => [
      tube(SNOW, 0.1, 0.1, 3.4, 4).translate(x, 0, 6),
      ...[-0.7, 0.7].map((lean) => box(0xd3222f, 1.9, 0.3, 0.08).rotateZ(lean).translate(x, 3.2, 6.1)),
    ]),
  );
}

/** Bright in any light, as a lamp is. */
export function billow(): BufferGeometry {
  return model(ball(0x101ffff, 1, 6), ball(0xa9c8f0, 0.62, 5).translate(0.6, 0.4, 0.4));
}

/** Marks where a rider crashed. It is white, to be tinted with that rider's colour. */
export function crashMark(): BufferGeometry {
  return model(
    ...[-0.75, 0.75].map((angle) => box(SNOW, 2, 0.04, 0.3).rotateY(angle).translate(0, 0.05, 0)),
    ...[-0.5, 0.5].map((lean) => box(SNOW, 0.14, 1.4, 0.04).rotateZ(lean).translate(0, 0.55, 0)),
  );
}
