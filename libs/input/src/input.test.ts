import { describe, expect, test } from 'vitest';
import { actionOfKey, Gamepads, HeldActions, keyName, listenToKeys, PAD, swipeRole } from './index';

test.each([
  ['a', 'KeyA', 'a'],
  ['A', 'KeyA', 'a'],
  ['q', 'KeyA', 'q'],
  ['ф', 'KeyA', 'a'],
  [',', 'KeyM', ', KeyM'],
  ['è', 'Digit7', '7'],
  ['7', 'Numpad7', '7'],
  [' ', 'Space', 'space'],
  ['ArrowLeft', 'ArrowLeft', 'arrowleft'],
])('the key %j at %s is named %j', (key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});

test('a sign is the same key with Shift, and another key is not', () => {
  const bindings = { left: { keys: [keyName({ key: ',', code: 'Comma' })], pad: [] } };
  const actionAt = (key, code) => actionOfKey(bindings, keyName({ key, code }));
  expect([actionAt('<', 'Comma'), actionAt(',', 'NumpadComma')]).toEqual(['left', undefined]);
});

describe('keyboard', () => {
  function keyboard() {
    const page = new EventTarget();
    const log = [];
    const held = new HeldActions((action, pressed) => log.push((pressed ? '+' : '-') + action));
    listenToKeys(page, held, (key) => ({ a: 'left', arrowleft: 'left' })[key]);
    const send = (type, key, code, more) =>
      page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { key, code, ...more }));
    return { log, send };
  }

  test('releasing A does not cancel a held arrow', () => {
    const { log, send } = keyboard();
    send('keydown', 'ArrowLeft', 'ArrowLeft');
    send('keydown', 'a', 'KeyA');
    send('keyup', 'A', 'KeyA');
    expect(log).not.toContain('-left');
    send('keyup', 'ArrowLeft', 'ArrowLeft');
    expect(log.at(-1)).toBe('-left');
  });

  test('auto-repeat is ignored, and still does not scroll', () => {
    const { log, send } = keyboard();
    expect(send('keydown', 'a', 'KeyA', { repeat: true })).toBe(false);
    expect(log).toEqual([]);
  });

  test.each(['ctrlKey', 'altKey', 'metaKey'])('a chord with %s is left to the browser', (modifier) => {
    const { log, send } = keyboard();
    expect(send('keydown', 'a', 'KeyA', { [modifier]: true })).toBe(true);
    expect(log).toEqual([]);
  });

  test.each([['blur'], ['keydown', 'Meta', 'MetaLeft', { metaKey: true }]])(
    '%s %s releases everything',
    (...event) => {
      const { log, send } = keyboard();
      send('keydown', 'a', 'KeyA');
      send(...event);
      expect(log).toEqual(['+left', '-left']);
    },
  );
});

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
  const stick = (x, y = 0) => ({ buttons: [], axes: [x, y] });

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
});

test('one finger swipes round a corner without lifting', () => {
  const swipes = [];
  const role = swipeRole({ clientX: 0, clientY: 0 }, 20, (swipe) => swipes.push(swipe));
  for (const [clientX, clientY] of [
    [10, 0],
    [25, 3],
    [27, -25],
  ])
    role.move({ clientX, clientY });
  expect(swipes).toEqual(['right', 'up']);
});
