import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { Board, cleanName, Store } from './index';

function memoryDisk(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  };
}
const boardOn = (disk, onFailure = vi.fn()) => new Board(new Store(() => disk, onFailure), 'top');
const entry = (score, username = 'Zoé', day = 1) => ({
  username,
  score,
  date: `2027-01-0${day}T00:00:00.000Z`,
});
const scores = (board) => board.entries().map(({ score }) => score);

describe('board', () => {
  test('keeps the ten best, best first', () => {
    const board = boardOn(memoryDisk());
    for (const score of [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6]) board.enter(entry(score));
    expect(scores(board)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  test('ranks the earlier of two equal scores first', () => {
    const board = boardOn(memoryDisk());
    board.enter(entry(5, 'late', 2));
    board.enter(entry(5, 'early', 1));
    expect(board.entries().map(({ username }) => username)).toEqual(['early', 'late']);
  });

  test('ranks times lowest first, and merges without doubles', () => {
    const disk = memoryDisk();
    const board = new Board(new Store(() => disk, vi.fn()), 'top', true);
    board.enter(entry(5));
    board.merge([entry(5, 'renamed'), entry(9), entry(2)]);
    expect(scores(board)).toEqual([2, 5, 9]);
  });

  test('renames an entry without doubling it', () => {
    const board = boardOn(memoryDisk());
    board.enter(entry(5, 'Z'));
    board.enter(entry(5, 'Zo'));
    board.mend();
    expect(board.entries()).toEqual([entry(5, 'Zo')]);
  });

  test('puts back a score that another tab overwrote', () => {
    const disk = memoryDisk();
    const board = boardOn(disk);
    board.enter(entry(5));
    disk.items.top = JSON.stringify([entry(7)]);
    board.mend();
    expect(scores(boardOn(disk))).toEqual([7, 5]);
  });
});

describe('bad storage', () => {
  test('a bad entry costs no good one, and is set aside', () => {
    const stored = JSON.stringify([entry(9), { score: 'lots' }, null, entry(3)]);
    const disk = memoryDisk({ top: stored });
    boardOn(disk).enter(entry(5));
    expect(scores(boardOn(disk))).toEqual([9, 5, 3]);
    expect(disk.items['top:unreadable:1']).toBe(stored);
  });

  test('junk never overwrites earlier junk', () => {
    const disk = memoryDisk({ top: '{second', 'top:unreadable:1': '{first' });
    boardOn(disk).enter(entry(5));
    expect(disk.items).toMatchObject({ 'top:unreadable:1': '{first', 'top:unreadable:2': '{second' });
  });

  test('what could not be moved to safety is not overwritten', () => {
    const disk = memoryDisk({ latest: '"a long run"' });
    disk.setItem = (key, text) => {
      if (text.length > 9) throw new Error('full');
      disk.items[key] = text;
    };
    const store = new Store(() => disk, vi.fn());
    store.writeAll([
      ['shelf', 'a long run'],
      ['latest', 'short'],
    ]);
    expect([disk.items, store.read('latest', v.string())]).toEqual([{ latest: '"a long run"' }, 'short']);
  });

  test('a full disk is reported, keeps what it held, and the board lives on in memory', () => {
    const disk = memoryDisk({ top: '{junk' });
    disk.setItem = () => {
      throw new Error('full');
    };
    const onFailure = vi.fn();
    const board = boardOn(disk, onFailure);
    board.enter(entry(5));
    expect(scores(board)).toEqual([5]);
    expect(onFailure).toHaveBeenCalledWith('cannotSave');
    expect(disk.items).toEqual({ top: '{junk' });
  });
});

test.each([
  ['  Zoé \r\n', 'Zoé'],
  ['Zoe\u0301', 'Zoé'],
  [' \t ', 'Anonyme'],
  ['<b>李</b>', '<b>李</b>'],
  ['a'.repeat(30), 'a'.repeat(20)],
  ['👩‍🚀'.repeat(21), '👩‍🚀'.repeat(20)],
])('the name %j becomes %j', (typed, name) => {
  expect(cleanName(typed, 'Anonyme')).toBe(name);
});
