import { BufferAttribute, BufferGeometry, CylinderGeometry } from 'three';
import { ball, model, noise, SNOW, tube, turned, weathered } from './parts';

const BARE_SKY = 0;
/** A mirrored cylinder shows its inside, so that every back face can be culled. */
const INSIDE_OUT = -1;

/** The shader draws the whole backdrop at infinity, and uses these distances only to layer it. */
const DISTANCE = { near: 80, far: 105, clouds: 124, aurora: 140, sky: 150 };

function around(geometry: BufferGeometry, angle: number, y: number, distance: number): BufferGeometry {
  return geometry.translate(0, y, -distance).rotateY(angle);
}

function mountain(index: number, distance: number, height: number): BufferGeometry {
  const radius = height * (0.8 + noise(index, 1) * 0.3);
  const snowLine = [radius * 0.42, height * 0.62] as const;
  const shape = model(
    turned(0x9db9e6, 7, [radius, 0], [radius * 0.7, height * 0.36], snowLine),
    turned(SNOW, 7, snowLine, [radius * 0.2, height * 0.84], [0, height]),
  );
  return weathered(shape.rotateY(index), height * 0.13)
    .scale(1, 1, 0.3)
    .translate(0, -distance * 0.17, 0);
}

function cloud(index: number): BufferGeometry {
  return model(
    ...[-1, 0, 1].map((puff) =>
      ball(SNOW, puff === 0 ? 5 : 3.2 + noise(index, puff), 6)
        .scale(1.6, 0.62, 0.4)
        .translate(puff * 6.5, puff === 0 ? 1 : 0, 0),
    ),
  );
}

/** Curtains on the sky. Green is the glow's strength and blue its shift to violet; by day they are bare sky. */
function aurora(): BufferGeometry {
  const geometry = new CylinderGeometry(
    DISTANCE.aurora,
    DISTANCE.aurora,
    3,
    48,
    3,
    true,
    Math.PI / 2,
    Math.PI,
  )
    .deleteAttribute('normal')
    .scale(INSIDE_OUT, 1, 1)
    .toNonIndexed();
  const positions = geometry.getAttribute('position');
  const colours = new Float32Array(positions.count * 3);
  for (let index = 0; index < positions.count; index++) {
    const band = Math.round(positions.getY(index) + 1.5);
    const x = positions.getX(index);
    positions.setY(
      index,
      19 + 8 * Math.sin(x * 0.035) + 4 * Math.sin(x * 0.11) + ([0, 4, 17, 38][band] ?? 0),
    );
    colours.set([0, [0, 0.8, 0.32, 0][band] ?? 0, band / 3 - 0.3], index * 3);
  }
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

export function backdrop(): BufferGeometry {
  const ring = (count: number, build: (index: number, angle: number) => BufferGeometry): BufferGeometry[] =>
    Array.from({ length: count }, (_, index) =>
      build(index, (index / (count - 1) - 0.5) * 2.7 + (noise(index, count) - 0.5) * 0.1),
    );
  const bands = [-200, -15, -6, 2, 11, 20, 30, 40, 51, 300];
  return model(
    ...ring(11, (index, angle) =>
      around(
        mountain(index, DISTANCE.near, 13 + noise(index, 5) * 5 + Math.abs(angle) * 11),
        angle,
        0,
        DISTANCE.near,
      ),
    ),
    ...ring(12, (index, angle) =>
      around(mountain(index + 20, DISTANCE.far, 24 + noise(index, 6) * 14), angle, 0, DISTANCE.far),
    ),
    ...ring(7, (index, angle) => around(cloud(index), angle, 22 + noise(index, 7) * 24, DISTANCE.clouds)),

    aurora(),
    ...bands.slice(1).map((top, index) => {
      const bottom = bands[index] ?? 0;
      return tube(BARE_SKY, DISTANCE.sky, DISTANCE.sky, top - bottom, 12)
        .scale(INSIDE_OUT, 1, 1)
        .translate(0, bottom, 0);
    }),
  );
}

/** Each flake is two triangles at one random point. Their corners are told apart by the normal. */
export function snowflakes(count: number): BufferGeometry {
  const CORNERS = [
    [0, 1],
    [-1, 0],
    [1, 0],
    [1, 0],
    [-1, 0],
    [0, -1],
  ];
  const [positions, corners] = [new Float32Array(count * 18), new Float32Array(count * 18)];
  for (let flake = 0; flake < count; flake++) {
    const place = [noise(flake, 0), noise(flake, 1), noise(flake, 2)];
    CORNERS.forEach((corner, index) => {
      positions.set(place, flake * 18 + index * 3);
      corners.set(corner, flake * 18 + index * 3);
    });
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(corners, 3));
}
