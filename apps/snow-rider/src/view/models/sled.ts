import type { BufferGeometry } from 'three';
import type { SledStyle } from '../../sleds';
import { ball, box, cone, LAMP, model, SNOW, tube } from './parts';

const DECK = 0.24;
const NOSE = -0.85;
const TAIL = 0.95;
const CURL_STEP = 0.42;

/** A strip that runs forward from the tail to `nose`, then curls up in short segments. */
function curved(
  colour: number,
  width: number,
  thickness: number,
  nose: number,
  radius: number,
  segments: number,
): BufferGeometry {
  const curl = Array.from({ length: segments }, (_, index) =>
    box(colour, width, thickness, radius * CURL_STEP * 1.15)
      .translate(0, -radius, 0)
      .rotateX((index + 0.5) * CURL_STEP)
      .translate(0, radius, nose),
  );
  return model(box(colour, width, thickness, TAIL - nose).translate(0, 0, (TAIL + nose) / 2), ...curl);
}

/** The rope that hangs from the tips of the runners. */
function rope(): BufferGeometry[] {
  const LINKS = 9;
  return Array.from({ length: LINKS }, (_, index) => {
    const angle = ((index + 0.5) / LINKS - 0.5) * Math.PI;
    return box(0xf3e3c4, 0.2, 0.03, 0.03)
      .translate(0, 0, 0.5)
      .rotateY(angle)
      .scale(0.94, 1, 1.5)
      .rotateX(0.36)
      .translate(0, 0.6, NOSE - 0.2);
  });
}

const bothSides = (build: (side: number) => BufferGeometry[]): BufferGeometry[] => [
  ...build(-1),
  ...build(1),
];

const ORNAMENTS: Record<SledStyle['ornament'], (style: SledStyle) => BufferGeometry[]> = {
  none: () => [],
  lantern: ({ runners }) => [
    tube(runners, 0.02, 0.02, 0.5, 4).translate(0.42, DECK, -0.3),
    tube(LAMP, 0.06, 0.08, 0.16, 5).translate(0.42, 0.74, -0.3),
    cone(runners, 0.12, 0.1, 5).translate(0.42, 0.9, -0.3),
  ],
  antlers: () =>
    bothSides((side) =>
      [
        [0.5, 0.42, 0, 0],
        [-0.3, 0.2, 0.07, 0.13],
        [1.3, 0.2, 0.12, 0.22],
      ].map(([lean = 0, length = 0, x = 0, y = 0]) =>
        tube(0xf3e3c4, 0.028, 0.012, length, 4)
          .rotateZ(-side * lean)
          .translate(side * (0.3 + x), 0.4 + y, -1.05),
      ),
    ),
  fins: ({ planks }) =>
    bothSides((side) => [
      cone(planks[1], 0.3, 0.5, 4)
        .scale(0.1, 1, 1)
        .rotateX(0.5)
        .rotateZ(side * -0.6)
        .translate(side * 0.48, DECK - 0.05, 0.5),
    ]),
  tree: () =>
    bothSides((side) => [
      cone(0x2fb597, 0.11, 0.3, 6).translate(side * 0.4, DECK, 0.1),
      ball(SNOW, 0.04, 4).translate(side * 0.4, 0.55, 0.1),
    ]),
  star: () =>
    Array.from({ length: 5 }, (_, point) =>
      cone(LAMP, 0.06, 0.16, 4)
        .rotateZ((point * 2 * Math.PI) / 5)
        .translate(0, 0.58, -1.12),
    ),
};

/** One metre wide, nose towards −z. */
export function sled(style: SledStyle): BufferGeometry {
  const lanes = [-2, -1, 0, 1, 2];
  const battens = [-0.55, 0.7];
  return model(
    // The planks are longest in the middle, which rounds the prow.
    ...lanes.map((lane, index) =>
      curved(style.planks[index % 2] ?? 0, 0.165, 0.035, NOSE + lane * lane * 0.045, 0.3, 3).translate(
        lane * 0.178,
        DECK,
        0,
      ),
    ),
    ...bothSides((side) => [
      curved(style.runners, 0.06, 0.06, NOSE - 0.15, 0.29, 9).translate(side * 0.48, 0.04, 0),
      ...battens.map((z) => box(style.runners, 0.06, DECK, 0.08).translate(side * 0.48, 0.15, z)),
    ]),
    ...battens.flatMap((z) => [
      box(0x8d9bb3, 1, 0.012, 0.1).translate(0, DECK + 0.024, z),
      ...lanes.map((lane) => cone(style.rivets, 0.036, 0.035, 6).translate(lane * 0.178, DECK + 0.03, z)),
    ]),
    ...rope(),
    ...ORNAMENTS[style.ornament](style),
  );
}

/** Someone who sits on a sled, seen from behind. */
export function person(coat: number, hat: number): BufferGeometry {
  return model(
    tube(coat, 0.27, 0.2, 0.5, 6).translate(0, DECK, 0.35),
    tube(SNOW, 0.21, 0.16, 0.1, 6).translate(0, DECK + 0.48, 0.35),
    ball(0xf0c8a0, 0.16, 6).translate(0, DECK + 0.68, 0.33),
    cone(hat, 0.18, 0.32, 6).translate(0, DECK + 0.7, 0.35),
    ball(SNOW, 0.06, 4).translate(0, DECK + 1.04, 0.35),
    ...bothSides((side) => [
      box(coat, 0.11, 0.11, 0.55)
        .rotateX(-0.3)
        .translate(side * 0.27, DECK + 0.3, 0.1),
      box(0x1f3a78, 0.14, 0.14, 0.8).translate(side * 0.16, DECK + 0.1, -0.2),
    ]),
  );
}

/** A plain white sled and its rider, to be tinted. */
export function ghostSled(): BufferGeometry {
  return model(curved(SNOW, 0.9, 0.05, NOSE, 0.3, 4).translate(0, DECK, 0), person(SNOW, SNOW));
}
