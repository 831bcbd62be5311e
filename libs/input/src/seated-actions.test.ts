import { expect, test } from 'vitest';
import { ALL_DEVICES, reaches, SeatedActions } from './index';

const [LEFT, RIGHT] = [0, 1].map((place) => ({ place, people: 2 }));

function sofa() {
  const log = [];
  const seated = new SeatedActions((...change) => log.push(change));
  seated.seats = [{ devices: LEFT }, {}, { devices: RIGHT }];
  return { log, seated };
}

test.each([
  [{ code: 'KeyW' }, [0]],
  [{ code: 'Space' }, [0]],
  [{ code: 'ShiftLeft' }, [0]],
  [{ code: 'ShiftRight' }, [2]],
  [{ code: 'ArrowUp' }, [2]],
  [{ code: 'KeyL' }, [2]],
  [{ area: 0 }, [0]],
  [{ area: 1 }, [2]],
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

test('pads are dealt out in the order of their first press, whatever their indexes', () => {
  const { log, seated } = sofa();
  for (const index of [3, 1, 3, 0, 1]) seated.ofPad(index).tap('jump');
  expect(log.filter(([, , pressed]) => pressed).map(([seat]) => seat)).toEqual([0, 2, 0, 0, 2]);
});

test('a key stays held into the next match, and is let go even if it is now in the other half', () => {
  const { seated } = sofa();
  const { seats } = seated;
  seated.seats = [{ devices: ALL_DEVICES }];
  seated.of({ code: 'ArrowLeft' }).press('ArrowLeft', 'left');
  seated.seats = seats;
  const isHeld = () => seated.heldAt(0).isHeld('left');
  expect([isHeld(), (seated.release('ArrowLeft'), isHeld())]).toEqual([true, false]);
});

test('each half reaches its own keys, and both a Shift', () => {
  const keys = ['a', 'z', 'space', '1', 'shift', 'l', 'enter', 'arrowleft', '/ Slash'];
  expect(keys.filter((key) => reaches(LEFT, key))).toEqual(keys.slice(0, 5));
  expect(keys.filter((key) => reaches(RIGHT, key))).toEqual(keys.slice(4));
});
