import type { BufferGeometry } from 'three';
import { HALF_WIDTH } from '@arcade/snow-rider-rules/tuning';
import { ball, box, cone, model, noise, SNOW, tube, turned, weathered } from './parts';

const BARK = 0x7d4a28;
const COAL = 0x1f2a44;

export function fir(): BufferGeometry {
  const tiers = [
    [1.1, 1.7, 0.45],
    [0.88, 1.5, 1.35],
    [0.62, 1.35, 2.25],
  ] as const;
  return model(
    tube(BARK, 0.2, 0.17, 0.6, 4),
    ...tiers.flatMap(([radius, height, y], tier) => [
      cone([0x14754f, 0x1b8c5b, 0x25a066][tier] ?? 0, radius, height, 6)
        .translate(0, y, 0)
        .rotateY(tier * 0.5),
      cone(SNOW, radius * 0.66, height * 0.62, 6)
        .translate(0, y + height * 0.41, 0)
        .rotateY(tier * 0.5),
    ]),
  );
}

export function stump(): BufferGeometry {
  return model(
    turned(BARK, 7, [0.74, 0], [0.54, 0.2], [0.5, 0.68]),
    cone(0xf0c88c, 0.5, 0.02, 7).translate(0, 0.68, 0),
    cone(0xc8965a, 0.28, 0.02, 7).translate(0, 0.695, 0),
    tube(BARK, 0.13, 0.09, 0.45, 4).rotateZ(-0.9).translate(0.35, 0.3, 0),
  );
}

/** Two metres high. Low stones are the same rock, squashed. */
export function rock(): BufferGeometry {
  return weathered(
    model(
      turned(0x848ea3, 6, [1.1, -0.2], [1.28, 0.65], [0.95, 1.6]),
      turned(SNOW, 6, [0.95, 1.6], [0.55, 1.95], [0, 2.1]),
    ),
    0.34,
  );
}

export function snowman(): BufferGeometry {
  const SCARF = 0x1673d6;
  const coal = (x: number, y: number, z: number): BufferGeometry =>
    cone(COAL, 0.07, 0.06, 4)
      .rotateX(Math.PI / 2)
      .translate(x, y, z);
  return model(
    ball(0xf2f7ff, 0.8).translate(0, 0.62, 0),
    ball(0xf2f7ff, 0.58).translate(0, 1.5, 0),
    ball(SNOW, 0.42).translate(0, 2.24, 0),
    tube(SCARF, 0.52, 0.42, 0.24, 7).translate(0, 1.84, 0),
    box(SCARF, 0.24, 0.75, 0.06).rotateZ(0.2).translate(0.3, 1.55, 0.56),
    turned(COAL, 7, [0.56, 2.48], [0.33, 2.58], [0.37, 3.1], [0, 3.11]),
    cone(0xff7f2a, 0.09, 0.5, 4)
      .rotateX(Math.PI / 2)
      .translate(0, 2.22, 0.34),
    coal(-0.16, 2.36, 0.37),
    coal(0.16, 2.36, 0.37),
    coal(0, 1.55, 0.56),
    coal(0, 1.28, 0.57),
    coal(0, 0.8, 0.77),
    ...[-1, 1].map((side) =>
      tube(BARK, 0.06, 0.035, 0.8, 3)
        .rotateZ(side * -0.85)
        .translate(side * 0.45, 1.55, 0),
    ),
  );
}

/** Studded with stones and twigs, to show up against the snow and to show that it rolls. */
export function snowball(): BufferGeometry {
  const stud = (index: number): BufferGeometry =>
    cone(index % 3 === 0 ? BARK : 0x3d4a68, 0.26, 0.26, 4)
      .translate(0, 1.06, 0)
      .rotateX(noise(index, 1) * 6.3)
      .rotateZ(index * 0.7);
  return model(ball(0xa9c8f0, 1.2, 8), ...Array.from({ length: 22 }, (_, index) => stud(index)));
}

export function ramp(): BufferGeometry {
  const TEAL = 0x10b8a6;
  const arrow = (z: number, side: number): BufferGeometry =>
    box(SNOW, 1, 0.04, 0.3)
      .rotateY(side * -0.6)
      .translate(side * 0.38, 0.08, z);
  return model(
    model(box(TEAL, 2.8, 0.14, 3.4), ...[-0.9, 0, 0.9].flatMap((z) => [arrow(z, -1), arrow(z, 1)]))
      .rotateX(0.24)
      .translate(0, 0.36, -0.6),
    ...[-1.5, 1.5].flatMap((x) => [
      tube(COAL, 0.06, 0.06, 2.4, 4).translate(x, 0, -2),
      ball(TEAL, 0.3, 5).translate(x, 2.5, -2),
    ]),
  );
}

/** A jagged gap across the track, with a far wall that shows from a distance and a sign at each end. */
export function crevasse(): BufferGeometry {
  const gap = Array.from({ length: 11 }, (_, index) => {
    const x = (index - 5) * 1.6;
    const z = (noise(index, 3) - 0.5) * 0.7;
    return model(
      box(0x0e2452, 2, 0.04, 3.1).translate(0, 0.02, 0),
      box(0x2f86dc, 1.9, 0.5, 0.2).translate(0, 0.16, -1.6),
    )
      .rotateY((noise(index, 4) - 0.5) * 0.5)
      .translate(x, 0, z);
  });
  const sign = (x: number): BufferGeometry =>
    model(
      tube(COAL, 0.08, 0.08, 2.2, 4),
      cone(0xff7f2a, 0.9, 1.3, 4).scale(1, 1, 0.1).translate(0, 1.8, 0.1),
    ).translate(x, 0, 2);
  return model(...gap, sign(-HALF_WIDTH - 1), sign(HALF_WIDTH + 1));
}

export function ice(): BufferGeometry {
  return model(
    cone(0x8fdcf7, 4.3, 0.01, 9).translate(0, 0.012, 0),
    ...[-1.2, 0.6].map((x) => box(0xe4f9ff, 0.12, 0.01, 3).rotateY(0.5).translate(x, 0.03, x)),
  );
}

export function gift(): BufferGeometry {
  // The loops of the bow take their gold from the middle of the paper, where the ribbons cross.
  const loop = (side: number): BufferGeometry => {
    const geometry = turned(SNOW, 4, [0.03, 0], [0.19, 0.3], [0, 0.4]).rotateZ(side).translate(0, 0.38, 0);
    geometry.getAttribute('uv').array.fill(0.5);
    return geometry;
  };
  return model(box(SNOW, 0.78, 0.78, 0.78), loop(-0.85), loop(0.85));
}
