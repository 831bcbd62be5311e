import {
  DynamicDrawUsage,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  type BufferGeometry,
  type Material,
  type Object3D,
  Vector3,
} from 'three';
import { shaded } from './models/parts';
import { PERIOD } from './valley';

const matrix = new Matrix4();
const angles = new Euler(0, 0, 0, 'YXZ');
const scale = new Vector3();

/** A fixed number of copies of one model, drawn in one call. Clear it, then add what is in view. */
export class Pool {
  readonly mesh: InstancedMesh;
  private readonly tints: InstancedBufferAttribute;

  constructor(parent: Object3D, geometry: BufferGeometry, material: Material, capacity: number) {
    this.mesh = new InstancedMesh(shaded(geometry), material, capacity);
    this.tints = new InstancedBufferAttribute(new Float32Array(capacity * 3).fill(1), 3);
    this.mesh.instanceColor = this.tints;
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    // The shader moves things far from where three.js believes them to be.
    this.mesh.frustumCulled = false;
    this.clear();
    parent.add(this.mesh);
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  /** Sets how the next copy is turned. `add` resets it. */
  turn(yaw: number, pitch = 0, roll = 0): this {
    angles.set(pitch, yaw, roll);
    return this;
  }

  tint(colour: Vector3): this {
    this.tints.setXYZ(this.mesh.count, colour.x, colour.y, colour.z).needsUpdate = true;
    return this;
  }

  /** `z` is a distance along the track. */
  add(x: number, y: number, z: number, width = 1, height = width, length = width): void {
    const { mesh } = this;
    if (mesh.count < mesh.instanceMatrix.count) {
      matrix
        .makeRotationFromEuler(angles)
        .scale(scale.set(width, height, length))
        .setPosition(x, y, -(z % PERIOD));
      mesh.setMatrixAt(mesh.count++, matrix);
      mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    }
    angles.set(0, 0, 0);
  }
}
