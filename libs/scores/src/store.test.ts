import { integer, textUpTo } from '@arcade/sim';
import { expect, test, vi } from 'vitest';
import { listFormat, MemoryDisk, plainFormat, Store } from './index';

const SET = listFormat(integer(), 3, (a, b) => [...new Set([...a, ...b])].sort());
const TEXT = plainFormat(textUpTo(1_000_000));

const storeOn = (disk) => new Store(() => disk, { onTrouble: vi.fn(), onChange: vi.fn() });
const diskWith = (room) => Object.assign(new MemoryDisk(), { room });

test('junk never overwrites earlier junk', () => {
  const disk = new MemoryDisk({ set: '{second', 'set:unreadable:1': '{first' });
  storeOn(disk).merge('set', SET, [1]);
  expect(Object.fromEntries(disk.items)).toEqual({
    set: '[1]',
    'set:unreadable:1': '{first',
    'set:unreadable:2': '{second',
  });
});

test('what another tab overwrote is put back, and what it deleted is not', () => {
  const disk = new MemoryDisk();
  const store = storeOn(disk);
  for (const key of ['set', 'gone']) store.merge(key, SET, [1]);
  disk.setItem('set', '[2]');
  disk.removeItem('gone');
  store.sync();
  expect([...disk.items]).toEqual([['set', '[1,2]']]);
});

test('a value is not written before what it refers to, and both follow once there is room', () => {
  const disk = diskWith(20);
  const store = storeOn(disk);
  store.merge('block', TEXT, 'a long list of moves');
  store.merge('head', { ...TEXT, needs: () => ['block'] }, 'x');
  expect([disk.length, store.read('head', TEXT)]).toEqual([0, 'x']);
  disk.room = Infinity;
  store.sync();
  expect([...disk.items.keys()]).toEqual(['block', 'head']);
});

test('where storage is blocked, values live in memory', () => {
  const onTrouble = vi.fn();
  const blocked = () => {
    throw new Error('SecurityError');
  };
  const store = new Store(blocked, { onTrouble, onChange: vi.fn() });
  expect([store.merge('set', SET, [1]), store.read('set', SET), store.keys('s')]).toEqual([
    false,
    [1],
    ['set'],
  ]);
  expect(onTrouble).toHaveBeenCalledWith('cannotSave');
});

test.each([20_000, 240_000, 260_000, 900_000])(
  'with room for %i, an import takes some and leaves some for play',
  (room) => {
    const disk = diskWith(room);
    const store = storeOn(disk);
    store.importing(() => {
      for (let n = 0; n < 100; n++) store.merge(`key${n}`, TEXT, 'x'.repeat(room / 100));
    });
    expect(disk.used / room).toBeGreaterThan(0.4);
    expect(disk.used / room).toBeLessThan(0.8);
    expect(store.keys('')).toEqual([...disk.items.keys()]);
  },
);

test('an import writes nothing that could not be read back', () => {
  const disk = new MemoryDisk({ set: '[1,2]' });
  const store = storeOn(disk);
  expect(store.importing(() => store.merge('set', SET, [3, 4]))).toBe(false);
  expect([disk.getItem('set'), store.read('set', SET)]).toEqual(['[1,2]', [1, 2]]);
});
