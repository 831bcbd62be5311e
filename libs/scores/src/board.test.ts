import { expect, test, vi } from 'vitest';
import { Board, MemoryDisk, Store } from './index';

const storeOn = (disk, onTrouble = vi.fn()) => new Store(() => disk, { onTrouble, onChange: vi.fn() });
const boardOn = (disk, plan, store = storeOn(disk)) =>
  new Board(store, { key: 'all', topTenKey: 'top', ...plan });
const entry = (score, username = 'Zoé', day = 1) => ({
  username,
  score,
  date: `2027-01-0${day}T00:00:00.000Z`,
});
const scores = (rows) => rows.map(({ score }) => score);

test('ten are shown and published, best first, and none is lost', () => {
  const disk = new MemoryDisk();
  for (const score of [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6])
    boardOn(disk).add([{ ...entry(score), run: `r${score}` }]);
  const best = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3];
  expect(scores(boardOn(disk).topTen())).toEqual(best);
  expect(JSON.parse(disk.getItem('top'))).toEqual(best.map((score) => entry(score)));
  expect(scores(boardOn(disk).belowTopTen())).toEqual([2, 1]);
});

test('the earlier of two equal scores ranks first', () => {
  const board = boardOn(new MemoryDisk());
  board.add([entry(5, 'late', 2), entry(5, 'early', 1)]);
  expect(board.rows().map(({ username }) => username)).toEqual(['early', 'late']);
});

test('times rank lowest first, and merge without doubles', () => {
  const board = boardOn(new MemoryDisk(), { lowestWins: true });
  board.add([entry(5)]);
  board.add([entry(5, 'renamed'), entry(9), entry(2)]);
  expect(scores(board.rows())).toEqual([2, 5, 9]);
});

test('a row keeps its latest name, and is not doubled', () => {
  const board = boardOn(new MemoryDisk());
  for (const [name, namedAt] of [
    ['Z', 1],
    ['Al', 3],
    ['Zo', 2],
  ])
    board.add([{ ...entry(5, name), namedAt }]);
  expect(board.rows()).toMatchObject([entry(5, 'Al')]);
});

test('a run that was finished twice shows its first finish', () => {
  const board = boardOn(new MemoryDisk());
  board.add([
    { ...entry(9, 'Z', 2), run: 'r' },
    { ...entry(5, 'Z', 1), run: 'r' },
  ]);
  expect(scores(board.rows())).toEqual([5]);
});

test('a slowed score is never the best while there is another, and pushes none out of the ten', () => {
  const board = boardOn(new MemoryDisk());
  board.add([{ ...entry(99), slowed: true }, entry(1)]);
  expect(board.best().score).toBe(1);
  board.add([2, 3, 4, 5, 6, 7, 8, 9, 10].map((score) => entry(score)));
  expect(scores(board.topTen())).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
});

test('a score that another program overwrote is put back, beside its own', () => {
  const disk = new MemoryDisk();
  const board = boardOn(disk);
  board.add([entry(5)]);
  disk.setItem('top', JSON.stringify([entry(7)]));
  board.republish();
  expect(scores(JSON.parse(disk.getItem('top')))).toEqual([7, 5]);
});

test('a bad entry costs no good one, and is set aside', () => {
  const stored = JSON.stringify([entry(9), { score: 'lots' }, null, entry(3)]);
  const disk = new MemoryDisk({ top: stored });
  boardOn(disk).add([entry(5)]);
  expect(scores(boardOn(disk).rows())).toEqual([9, 5, 3]);
  expect(disk.getItem('top:unreadable:1')).toBe(stored);
});

test('a full disk is reported, keeps what it held, and the board lives on in memory', () => {
  const disk = Object.assign(new MemoryDisk({ top: '{junk' }), { room: 0 });
  const onTrouble = vi.fn();
  const board = boardOn(disk, {}, storeOn(disk, onTrouble));
  board.add([entry(5)]);
  expect(scores(board.rows())).toEqual([5]);
  expect(onTrouble).toHaveBeenCalledWith('cannotSave');
  expect([...disk.items]).toEqual([['top', '{junk']]);
});
