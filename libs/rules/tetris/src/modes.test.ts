import { describeRules } from '@arcade/rules-suite';
import { playWith, Run } from '@arcade/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { shortestKeys } from './finesse';
import { attackFor } from './garbage';
import { garbageRows } from './modes';
import { createOpponent, tickOpponent } from './opponent';
import { bringIn, INPUTS, levelOf } from './player';
import { rulebook } from './rulebook';
import { rules } from './rules';
import { stackHeight } from './well';

const start = (mode, strength) => Run.start(rules, 3, { mode, level: 9, strength });
const send = (run, inputs) => inputs.split(' ').forEach((input) => run.apply(input));

for (const mode of ['sprint', 'ultra', 'dig', 'zen', 'versus', 'ladder', 'duel', 'lesson']) {
  const commands = fc.constantFrom(...INPUTS, 'undo', 'survived', { garbage: 3 });
  describeRules(mode, {
    rulebook,
    setup: { mode, level: 1, strength: 4 },
    createBot,
    commands,
    steps: mode === 'lesson' ? 1000 : 200,
    ending: 'finish',
  });
}

test('a sprint scores its time for 40 lines, with a split every ten, at level 1 throughout', () => {
  const { state, outcome } = playWith(start('sprint'), createBot(), 10_000);
  expect([state.splits.length, state.splits[3], levelOf(state.player)]).toEqual([4, state.ticks, 1]);
  expect(outcome).toEqual({ won: true, score: Math.round(state.ticks / 0.06) });
});

test('ultra lasts two minutes', () => {
  const { recording, outcome, state } = playWith(start('ultra'), createBot(4), 10_000);
  expect([recording.ticks, outcome]).toEqual([7200, { won: true, score: state.player.score }]);
});

test('dig starts on ten rows with one hole each, no two in line, and ends when they are gone', () => {
  const run = start('dig');
  const holes = run.state.player.well
    .slice(0, 10)
    .map((row) => (expect(row).toMatch(/^G*\.G*$/), row.indexOf('.')));
  expect(holes.filter((hole, y) => hole === holes[y + 1])).toEqual([]);
  playWith(run, createBot(), 10_000);
  expect([run.outcome.won, garbageRows(run.state)]).toEqual([true, 0]);
});

test('zen never tops out, undoes pieces, and ends when asked; no other mode does', () => {
  const run = start('zen');
  send(run, 'drop');
  const before = structuredClone(run.state.player);
  send(run, 'hold drop drop undo undo');
  expect(run.state.player).toEqual(before);
  expect(playWith(run, () => 'drop', 300).outcome).toBeUndefined();
  send(run, 'finish');
  expect(run.outcome.won).toBe(true);
  const classic = start('classic');
  expect(['drop', 'undo', 'finish'].map((command) => classic.apply(command))).toEqual([true, false, false]);
});

describe('versus', () => {
  test.each([
    [{ lines: 1 }, 0],
    [{ lines: 2 }, 1],
    [{ lines: 3 }, 2],
    [{ lines: 4 }, 4],
    [{ lines: 4, backToBack: true }, 5],
    [{ lines: 1, spin: 'full' }, 2],
    [{ lines: 2, spin: 'full' }, 4],
    [{ lines: 3, spin: 'full' }, 6],
    [{ spin: 'full', lines: 0 }, 0],
    [{ lines: 1, combo: 3 }, 2],
    [{ lines: 1, perfect: true }, 10],
  ])('%j sends %i rows', (feat, rows) => {
    expect(attackFor({ spin: 'none', combo: 0, ...feat })).toBe(rows);
  });

  test.each([
    [[], [], [4]],
    [[1, 2], [], [1]],
    [[3, 3], [2], []],
  ])('a tetris against %j waiting leaves %j and sends %j', (waiting, left, sent) => {
    const run = start('versus', 1);
    const { player, opponent } = run.state;
    Object.assign(player.well, [...Array(4).fill('OOOOO.OOOO'), 'O.........']);
    player.incoming = [...waiting];
    bringIn(player, 'I');
    send(run, 'cw drop');
    expect([player.incoming, opponent.player.incoming, stackHeight(player.well)]).toEqual([left, sent, 1]);
  });

  test('garbage rises under a piece that clears nothing, eight rows at most', () => {
    const run = start('versus', 1);
    run.state.player.incoming = [10];
    send(run, 'drop');
    expect([
      garbageRows(run.state),
      new Set(run.state.player.well.slice(0, 8)).size,
      run.state.player.incoming,
    ]).toEqual([8, 1, [2]]);
  });

  test('the strongest bot places three pieces a second, and attacks', () => {
    const opponent = createOpponent(1, 5);
    for (let tick = 0; tick < 6000; tick++) tickOpponent(opponent, () => undefined);
    expect(opponent.player.placed).toBe(300);
    expect(opponent.player.outgoing).toBeGreaterThan(40);
  });

  test('a fast player beats the weakest bot, and a slow one loses to the strongest', () => {
    expect(playWith(start('versus', 1), createBot(3), 60_000).outcome.won).toBe(true);
    expect(playWith(start('versus', 5), createBot(25), 60_000).outcome.won).toBe(false);
  });
});

describe('finesse', () => {
  test.each([
    [{ kind: 'O', facing: 0, x: 4 }, []],
    [{ kind: 'O', facing: 0, x: 0 }, ['leftWall']],
    [{ kind: 'O', facing: 0, x: 1 }, ['leftWall', 'right']],
    [{ kind: 'T', facing: 2, x: 3 }, ['cw', 'cw']],
    [{ kind: 'I', facing: 1, x: 2 }, ['ccw']],
  ])('%j takes %j', (piece, keys) => {
    expect(shortestKeys({ y: 0, ...piece })).toEqual(keys);
  });

  test.each([
    ['+left -left +right -right drop', 1],
    ['+left -left drop', 0],
    ['+left -left +soft -soft +right -right drop', 1],
    ['+left -left +soft -soft +soft -soft drop', 0],
    ['+left -left dragLeft dragLeft drop', 0],
  ])('%s is %i fault', (inputs, faults) => {
    const run = start('sprint');
    send(run, inputs);
    expect(run.state.player).toMatchObject({
      faults,
      keys: inputs.split(' ').filter((input) => !/^(-|drag)/.test(input)).length,
    });
  });

  test('a piece that is slid under a ledge is not judged', () => {
    const run = start('sprint');
    Object.assign(run.state.player.well, ['..........', '..........', '....OO....']);
    bringIn(run.state.player, 'O');
    send(run, `+left -left +left -left ${'+soft '.repeat(20)}+right -right +right -right drop`);
    expect([run.state.player.well[0], run.state.player.faults]).toEqual(['....OO....', 0]);
  });
});
