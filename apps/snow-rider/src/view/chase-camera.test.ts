import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { ChaseCamera } from './chase-camera';
import { Rider } from './rider';

const flat = { bendAt: () => 0, rollAt: () => 0, bankAt: () => 0 };

test.each([
  [320, 568],
  [390, 844],
  [422, 390],
  [844, 390],
])('at %i by %i, a sled 3.5 m to the side is whole in the picture', (width, height) => {
  const chase = new ChaseCamera();
  chase.camera.aspect = width / height;
  chase.follow(new Rider(), flat, 14, 0, false);
  chase.camera.updateProjectionMatrix();
  chase.camera.updateMatrixWorld();
  expect(new Vector3(4, 0.3, 0).project(chase.camera).x).toBeLessThanOrEqual(1);
});
