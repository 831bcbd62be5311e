import { BoxGeometry, BufferAttribute, ConeGeometry, CylinderGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { rgb } from '../light';

export const SNOW = 0xffffff;
/** Its red channel is above 1, which the shader takes for a lamp. */
export const LAMP = 0x110d878;

/** A coloured primitive, ready to be moved into place. */
function part(primitive: BufferGeometry, colour: number): BufferGeometry {
  const geometry = primitive.deleteAttribute('normal').toNonIndexed();
  const { count } = geometry.getAttribute('position');
  const [channels, colours] = [rgb(colour), new Float32Array(count * 3)];
  for (let vertex = 0; vertex < count; vertex++) channels.toArray(colours, vertex * 3);
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

/** Boxes are centred. Cones and cylinders stand on the ground. */
export function box(colour: number, width: number, height: number, depth: number): BufferGeometry {
  return part(new BoxGeometry(width, height, depth), colour);
}

export function cone(colour: number, radius: number, height: number, sides: number): BufferGeometry {
  return part(new ConeGeometry(radius, height, sides, 1, true), colour).translate(0, height / 2, 0);
}

export function tube(
  colour: number,
  bottom: number,
  top: number,
  height: number,
  sides: number,
): BufferGeometry {
  return part(new CylinderGeometry(top, bottom, height, sides, 1, true), colour).translate(0, height / 2, 0);
}

/** Rings of `[radius, height]` from the ground up, joined by cylinders. A last radius of 0 closes it. */
export function turned(
  colour: number,
  sides: number,
  ...rings: (readonly [number, number])[]
): BufferGeometry {
  return model(
    ...rings.slice(1).map(([radius, y], index) => {
      const [below = 0, from = 0] = rings[index] ?? [];
      return (
        radius === 0 ? cone(colour, below, y - from, sides) : tube(colour, below, radius, y - from, sides)
      ).translate(0, from, 0);
    }),
  );
}

export function ball(colour: number, radius: number, sides = 7): BufferGeometry {
  return turned(colour, sides, [0.45, -0.9], [0.95, -0.35], [0.95, 0.35], [0.5, 0.87], [0, 1]).scale(
    radius,
    radius,
    radius,
  );
}

export function model(...parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts);
}

/** Gives a finished model its flat shading. Its parts have no normals, which every move of theirs would have to turn. */
export function shaded(geometry: BufferGeometry): BufferGeometry {
  if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
  return geometry;
}

/** From 0 to 1, and always the same for the same arguments. */
export function noise(a: number, b = 0): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 77, 0x85ebca6b), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 8) / 0x1000000;
}

/** Pushes each corner a little, and corners that meet alike, so that a primitive looks weathered. */
export function weathered(geometry: BufferGeometry, amount: number): BufferGeometry {
  const positions = geometry.getAttribute('position');
  for (let index = 0; index < positions.count; index++) {
    const [x, y, z] = [positions.getX(index), positions.getY(index), positions.getZ(index)];
    const corner = Math.round(x * 20) + Math.round(y * 20) * 997 + Math.round(z * 20) * 99_991;
    const push = (axis: number): number => (noise(corner, axis) - 0.5) * amount;
    positions.setXYZ(index, x + push(0), y + push(1), z + push(2));
  }
  return geometry;
}
