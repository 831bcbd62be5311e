import { expect, test } from 'vitest';
import { Resolution } from './resolution';

/** The density after a minute on a device whose frame takes this long for so many million pixels. */
function settled([width, height, density], secondsFor) {
  const resolution = new Resolution();
  resolution.fit(width, height, density);
  for (let frame = 0; frame < 3600; frame++)
    resolution.noteFrame(secondsFor((width * height * resolution.density ** 2) / 1e6, frame));
  return resolution.density;
}
const PHONE = [844, 390, 3];

test('a fast phone draws at twice its size, even with a hitch now and then', () => {
  expect(settled(PHONE, (_, frame) => (frame % 10 === 0 ? 0.1 : 1 / 60))).toBe(2);
});

test('a slower one steps down only until it keeps up', () => {
  const density = settled(PHONE, (pixels) => (pixels > 0.9 ? 1 / 30 : 1 / 60));
  expect(density).toBeGreaterThan(1.3);
  expect(844 * 390 * density ** 2).toBeLessThan(900_000);
});

test('one that never keeps up stops at 1, and a large screen at the pixels of 1280×800', () => {
  expect(settled(PHONE, (pixels) => 0.04 + pixels / 20)).toBe(1);
  expect(settled([2560, 1600, 1], () => 0.1)).toBe(0.5);
});

test('a phone held to 30 frames a second keeps its sharpness', () => {
  expect(settled(PHONE, () => 1 / 30)).toBe(2);
});
