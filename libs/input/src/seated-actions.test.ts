import { expect, test } from 'vitest';
import { SeatedActions } from './index';

function sofa() {
  const log = [];
  const seats = [
    { devices: { keys: 'left', pads: [0], region: { left: 0, top: 0, right: 0.5, bottom: 1 } } },
    {},
    { devices: { keys: 'right', pads: [2], region: { left: 0.5, top: 0.5, right: 1, bottom: 1 } } },
  ];
  return { log, seated: new SeatedActions(seats, (...change) => log.push(change)) };
}

test.each([
  [{ code: 'KeyW' }, [0]],
  [{ code: 'Space' }, [0]],
  [{ code: 'ShiftLeft' }, [0]],
  [{ code: 'ShiftRight' }, [2]],
  [{ code: 'ArrowUp' }, [2]],
  [{ code: 'KeyL' }, [2]],
  [{ pad: 0 }, [0]],
  [{ pad: 1 }, []],
  [{ pad: 2 }, [2]],
  [{ x: 0.2, y: 0.2 }, [0]],
  [{ x: 0.8, y: 0.8 }, [2]],
  [{ x: 0.8, y: 0.2 }, []],
])('%j reaches the seats %j', (source, seats) => {
  const { log, seated } = sofa();
  seated.of(source)?.press('holder', 'jump');
  expect(log.map(([seat]) => seat)).toEqual(seats);
});

test('each seat holds and releases an action for itself', () => {
  const { log, seated } = sofa();
  for (const code of ['KeyA', 'ArrowLeft']) seated.of({ code }).press(code, 'left');
  seated.of({ code: 'ArrowLeft' }).release('ArrowLeft');
  seated.releaseAll();
  expect(log).toEqual([
    [0, 'left', true],
    [2, 'left', true],
    [2, 'left', false],
    [0, 'left', false],
  ]);
});
