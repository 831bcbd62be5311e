import { describe, expect, test } from 'vitest';
import { actionOfKey, ALL_DEVICES, isChord, keyName, listenToKeys, SeatedActions } from './index';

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
    const seated = new SeatedActions((_seat, action, pressed) => log.push((pressed ? '+' : '-') + action));
    seated.seats = [{ devices: ALL_DEVICES }];
    const actions = { a: 'left', arrowleft: 'left', control: 'turn' };
    const actionFor = (event) => (isChord(event) ? undefined : actions[keyName(event)]);
    listenToKeys(page, { actionFor, seated });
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

  test('Ctrl alone is a key like any other', () => {
    const { log, send } = keyboard();
    send('keydown', 'Control', 'ControlLeft', { ctrlKey: true });
    send('keyup', 'Control', 'ControlLeft');
    expect(log).toEqual(['+turn', '-turn']);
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
