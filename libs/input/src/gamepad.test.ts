import { describe, expect, test } from 'vitest';
import { Gamepads, PAD } from './index';

describe('gamepad', () => {
  function changesOver(...frames) {
    const log = [];
    let pad;
    const pads = new Gamepads(
      () => [null, pad],
      (button, pressed) => log.push([button, pressed]),
    );
    for (pad of frames) pads.poll();
    return log;
  }
  const stick = (x, y = 0) => ({ mapping: 'standard', buttons: [], axes: [x, y] });

  test('a trembling stick presses once, along its stronger axis', () => {
    expect(changesOver(stick(0.2), stick(0.7, 0.6), stick(0.5), stick(0.6), stick(0))).toEqual([
      [PAD.right, true],
      [PAD.right, false],
    ]);
  });

  test('unplugging releases', () => {
    expect(changesOver({ buttons: [{ pressed: true }], axes: [] }, null)).toEqual([
      [PAD.a, true],
      [PAD.a, false],
    ]);
  });

  const unmapped = (...axes) => ({ mapping: '', buttons: [], axes });
  const pressesOver = (...frames) =>
    changesOver(...frames).flatMap(([button, pressed]) => (pressed ? [button] : []));

  // The values that Chromium reports for a HID hat switch.
  test.each([
    [-1, [PAD.up]],
    [-0.714, [PAD.up, PAD.right]],
    [-0.429, [PAD.right]],
    [0.143, [PAD.down]],
    [0.714, [PAD.left]],
    [1, [PAD.up, PAD.left]],
    [3.286, []],
  ])('a hat that rests above 1 and goes to %f presses %j', (amount, buttons) => {
    const hat = (at) => unmapped(0, 0, 0, 0, 0, 0, 0, 0, 0, at);
    expect(changesOver(hat(1.286), hat(amount), hat(1.286))).toEqual(
      [true, false].flatMap((pressed) => buttons.map((button) => [button, pressed])),
    );
  });

  test('axes 6 and 7 are the direction pad, unless the mapping is standard', () => {
    const frames = [
      [0, 0],
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ].map((cross) => unmapped(0, 0, -1, 0, 0, -1, ...cross));
    expect(pressesOver(...frames)).toEqual([PAD.left, PAD.right, PAD.up, PAD.down]);
    expect(pressesOver(...frames.map((pad) => ({ ...pad, mapping: 'standard' })))).toEqual([]);
  });

  test('pedals that rest at -1 press nothing, even once they have been pushed through the centre', () => {
    const travel = [-1, -1, -0.6, -0.2, 0, 0.2, 0.6, 1, 0.5, 0.1, -0.4, -1, -1];
    expect(pressesOver(...travel.map((amount) => unmapped(amount, -1)))).toEqual([]);
  });

  test('a stick that was pushed as its pad woke works once it has rested', () => {
    expect(pressesOver(unmapped(-1, 0), ...Array(60).fill(unmapped(0, 0)), unmapped(-1, 0))).toEqual([
      PAD.left,
    ]);
  });

  test('each press names its pad', () => {
    const log = [];
    new Gamepads(
      () => [stick(-1), null, stick(0, 1)],
      (button, _pressed, pad) => log.push([pad, button]),
    ).poll();
    expect(log).toEqual([
      [0, PAD.left],
      [2, PAD.down],
    ]);
  });
});
