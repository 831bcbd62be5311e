import type { BufferGeometry } from 'three';
import { HALF_WIDTH } from '@arcade/snow-rider-rules/tuning';
import { ball, box, cone, LAMP, model, SNOW, tube } from './parts';

const TIMBER = 0x5d3a24;
const NAVY = 0x1f3a78;

/** Its gable faces +z. */
export function chalet(): BufferGeometry {
  const roof = (side: number): BufferGeometry =>
    model(box(TIMBER, 4.3, 0.2, 6.9), box(SNOW, 4.4, 0.5, 7).translate(0, 0.34, 0))
      .rotateZ(side * -0.66)
      .translate(side * 1.55, 4.3, 0);
  const pane = (x: number, y: number): BufferGeometry => box(LAMP, 0.9, 1, 6.2).translate(x, y, 0);
  return model(
    box(0xb9793f, 5, 5, 6).translate(0, 0.6, 0),
    box(0xf3e3c4, 3.55, 3.55, 5.9)
      .rotateZ(Math.PI / 4)
      .scale(1, 0.8, 1)
      .translate(0, 3.1, 0),
    box(TIMBER, 5.2, 0.28, 6.3).translate(0, 3, 0),
    box(TIMBER, 1, 2, 6.2).translate(0, 1, 0),
    pane(-1.55, 1.7),
    pane(1.55, 1.7),
    pane(0, 3.85),
    ...[-1.4, 1.4].map((z) => box(LAMP, 5.15, 1, 1).translate(0, 1.7, z)),
    box(0x848ea3, 0.8, 2, 0.8).translate(1.3, 5.3, -1),
    roof(-1),
    roof(1),
  );
}

/** Marks the edge of the track. */
export function marker(): BufferGeometry {
  return model(tube(NAVY, 0.05, 0.05, 1.1, 3), tube(0x38b6f0, 0.075, 0.075, 0.4, 4).translate(0, 1.1, 0));
}

const SPAN = HALF_WIDTH + 1.6;

/** Pennants and lamps on a line across the track. */
export function garland(): BufferGeometry {
  const COUNT = 17;
  const hanging = Array.from({ length: COUNT }, (_, index) => {
    const across = (2 * (index + 0.5)) / COUNT - 1;
    const ornament =
      index % 2 === 0
        ? cone([0x1673d6, 0x22b573, 0xa35be0][index % 3] ?? 0, 0.42, 0.9, 4)
            .scale(1, 1, 0.1)
            .rotateX(Math.PI)
        : ball(LAMP, 0.2, 4).translate(0, -0.2, 0);
    return model(box(NAVY, 1.1, 0.05, 0.05), ornament)
      .rotateZ(across * 0.26)
      .translate(across * SPAN, 6.3 + 1.1 * across * across, 0);
  });
  return model(...hanging, ...[-SPAN, SPAN].map((x) => tube(TIMBER, 0.16, 0.11, 7.8, 4).translate(x, 0, 0)));
}

/** A chequered flag either side of a line in the snow: the farthest that the player has been. */
export function flag(): BufferGeometry {
  const VIOLET = 0x7a3df0;
  const pole = (side: number): BufferGeometry[] => [
    tube(NAVY, 0.1, 0.08, 6, 4).translate(side * SPAN, 0, 0),
    ...Array.from({ length: 12 }, (_, index) => {
      const [column, row] = [index % 4, Math.floor(index / 4)];
      return box((column + row) % 2 === 0 ? VIOLET : SNOW, 0.75, 0.7, 0.05).translate(
        side * (SPAN - 0.45 - column * 0.75),
        5.6 - row * 0.7 - column * 0.08,
        0,
      );
    }),
  ];
  return model(...pole(-1), ...pole(1), box(VIOLET, SPAN * 2, 0.04, 0.4));
}
