import type { BufferGeometry } from 'three';
import { box, cone, LAMP, model, SNOW, tube, turned } from './parts';

const RED = 0xe8283c;
const VIOLET = 0x7a3df0;

/** A hidden gift: violet, under a star that shows over a hedge. */
export function secret(): BufferGeometry {
  return model(
    box(VIOLET, 1, 1, 1),
    box(LAMP, 1.04, 1.04, 0.24),
    box(LAMP, 0.24, 1.04, 1.04),
    ...Array.from({ length: 5 }, (_, point) =>
      cone(LAMP, 0.2, 0.55, 4)
        .rotateZ((point * 2 * Math.PI) / 5)
        .translate(0, 1.15, 0),
    ),
  );
}

export function magnet(): BufferGeometry {
  return model(
    box(RED, 1.3, 0.4, 0.4).translate(0, -0.5, 0),
    ...[-0.45, 0.45].flatMap((x) => [
      box(RED, 0.4, 0.8, 0.4).translate(x, 0, 0),
      box(0x8d9bb3, 0.4, 0.35, 0.4).translate(x, 0.57, 0),
    ]),
  );
}

export function shield(): BufferGeometry {
  return model(
    turned(0x1673d6, 6, [0.01, -0.8], [0.7, -0.1], [0.7, 0.6], [0, 0.75]).scale(1, 1, 0.25),
    box(SNOW, 0.2, 0.9, 0.42),
    box(SNOW, 0.7, 0.2, 0.42).translate(0, 0.12, 0),
  );
}

export function rocket(): BufferGeometry {
  return model(
    tube(SNOW, 0.32, 0.32, 0.9, 6).translate(0, -0.4, 0),
    cone(RED, 0.34, 0.55, 6).translate(0, 0.5, 0),
    cone(RED, 0.65, 0.6, 4).scale(1, 1, 0.2).translate(0, -0.5, 0),
    cone(LAMP, 0.26, 0.7, 5).rotateX(Math.PI).translate(0, -0.4, 0),
  );
}
