import { describeRules } from '@arcade/rules-suite';
import { parsed, playWith, Run } from '@arcade/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { createBag, deal } from './bag';
import { bottomRow } from './piece';
import { bringIn, INPUTS, levelOf } from './player';
import { rulebook } from './rulebook';
import { rules } from './rules';
import { pointsFor } from './scoring';
import { MICROSECONDS_PER_ROW } from './tuning';

describeRules('classic', {
  rulebook,
  setup: { mode: 'classic', level: 3 },
  createBot,
  commands: fc.constantFrom(...INPUTS, {
    delay: 150,
    interval: 0,
    softDrop: 45,
    shiftPause: 300,
    softPause: 600,
  }),
  steps: 600,
});

/** A run whose well has these rows, top first, and whose piece is of this kind. */
function scene(kind, rows = [], level = 1) {
  const run = Run.start(rules, 1, { mode: 'classic', level });
  const { player } = run.state;
  Object.assign(player.well, rows.map((row) => row.replaceAll('#', 'O')).reverse());
  bringIn(player, kind);
  const send = (inputs) => inputs.split(' ').forEach((input) => run.apply(input));
  const wait = (ticks) => Array.from({ length: ticks }, () => run.tick());
  const land = () => {
    for (let row = 0; row < 22; row++) send('+soft -soft');
    player.score = 0;
  };
  return { run, player, send, wait, land };
}

test('each bag of seven holds every piece, with five always in view', () => {
  const bag = createBag(3);
  for (let round = 0; round < 50; round++) {
    const seven = Array.from({ length: 7 }, () => deal(bag));
    expect(seven.sort().join('')).toBe('IJLOSTZ');
    expect(bag.queue.length).toBeGreaterThanOrEqual(5);
  }
});

describe('gravity', () => {
  test('follows the formula', () => {
    MICROSECONDS_PER_ROW.forEach((time, below) =>
      expect(time).toBe(Math.round((0.8 - 0.007 * below) ** below * 1e6)),
    );
  });

  test('a piece enters on row 20 and falls one row a second at level 1', () => {
    const { player, wait } = scene('T');
    wait(59);
    expect(bottomRow(player.piece)).toBe(19);
    wait(1);
    expect(bottomRow(player.piece)).toBe(18);
  });

  test('at level 20 it reaches the floor in one tick', () => {
    const { player, wait } = scene('T', [], 20);
    wait(1);
    expect(bottomRow(player.piece)).toBe(0);
  });

  test('a soft drop scores 1 a cell and a hard drop 2, at any level', () => {
    const { player, send, wait } = scene('T', [], 1);
    send('+soft');
    wait(12);
    send('-soft drop');
    expect(player.score).toBe(5 + 14 * 2);
    const fast = scene('T', [], 9);
    fast.send('drop');
    expect(fast.player.score).toBe(38);
  });
});

describe('lock delay', () => {
  test('is half a second', () => {
    const { player, wait, land } = scene('T');
    land();
    wait(29);
    expect(player.placed).toBe(0);
    wait(1);
    expect(player.placed).toBe(1);
  });

  const wiggle = ({ send, wait }, times) => {
    for (let i = 0; i < times; i++) {
      wait(20);
      send(i % 2 ? '+left -left' : '+right -right');
    }
  };

  test('restarts for 15 moves, and not for the 16th', () => {
    const play = scene('O');
    play.land();
    wiggle(play, 16);
    play.wait(9);
    expect(play.player.placed).toBe(0);
    play.wait(1);
    expect(play.player.placed).toBe(1);
  });

  test('gets its 15 moves back on a new lowest row', () => {
    const play = scene('O', ['...###....']);
    play.land();
    wiggle(play, 14);
    play.send('+right -right +right -right');
    play.land();
    wiggle(play, 15);
    expect(play.player.placed).toBe(0);
  });

  test('cannot be dodged for ever by turning', () => {
    const { player, send, wait, land } = scene('I');
    land();
    for (let i = 0; i < 600 && player.placed === 0; i++) {
      send('cw');
      wait(3);
    }
    expect(player.placed).toBe(1);
  });
});

describe('held directions, with handling as it was released', () => {
  test('move once, wait for the delay, then repeat', () => {
    const { run, player, send, wait } = scene('O');
    run.apply(parsed(rules.schemas.command, { das: 5, arr: 3, softDrop: 20 }));
    send('+left');
    const columns = Array.from({ length: 9 }, () => (wait(1), player.piece.x));
    expect(columns).toEqual([3, 3, 3, 3, 2, 2, 2, 1, 1]);
  });

  test('reach the wall at once with a repeat of 0; the last pressed wins, then the other resumes', () => {
    const { run, player, send, wait } = scene('O');
    run.apply(parsed(rules.schemas.command, { das: 2, arr: 0, softDrop: 20 }));
    send('+left +right');
    wait(2);
    expect(player.piece.x).toBe(8);
    send('-right');
    wait(2);
    expect(player.piece.x).toBe(0);
  });
});

test('hold swaps once for each piece', () => {
  const { run, player, send } = scene('T');
  const [next] = player.bag.queue;
  send('hold');
  expect([player.held, player.piece.kind, run.apply('hold')]).toEqual(['T', next, false]);
  send('drop hold');
  expect(player.piece.kind).toBe('T');
});

describe('points', () => {
  test.each([
    [{ lines: 1 }, 100],
    [{ lines: 2 }, 300],
    [{ lines: 3 }, 500],
    [{ lines: 4 }, 800],
    [{ spin: 'mini' }, 100],
    [{ spin: 'mini', lines: 1 }, 200],
    [{ spin: 'mini', lines: 2 }, 400],
    [{ spin: 'full' }, 400],
    [{ spin: 'full', lines: 1 }, 800],
    [{ spin: 'full', lines: 2 }, 1200],
    [{ spin: 'full', lines: 3 }, 1600],
    [{ lines: 4, backToBack: true, combo: 2 }, 1300],
    [{ lines: 1, perfect: true }, 900],
    [{ lines: 2, perfect: true }, 1500],
    [{ lines: 3, perfect: true }, 2300],
    [{ lines: 4, perfect: true }, 2800],
    [{ lines: 4, perfect: true, backToBack: true }, 4400],
  ])('%j is worth %i a level', (feat, points) => {
    expect(pointsFor({ lines: 0, spin: 'none', combo: 0, ...feat }, 3)).toBe(points * 3);
  });

  test('a T turned into its slot is a T-spin double, and the rows above come down', () => {
    const { player, send, land } = scene('T', ['...#......', '###...####', '####.#####']);
    send('cw');
    land();
    send('cw drop');
    expect([player.score, player.lines, player.well[0]]).toEqual([1200, 2, '...O......']);
  });

  test('a second tetris is back-to-back and a combo, at the level before it', () => {
    const { player, send, land } = scene('I', ['#.........', ...Array(8).fill('#####.####')]);
    player.lines = 4;
    const tetris = () => {
      bringIn(player, 'I');
      send('cw');
      land();
      send('drop');
      return player.score;
    };
    expect([tetris(), tetris(), levelOf(player)]).toEqual([800, 1250, 2]);
  });
});

describe('the end', () => {
  const tower = (height, row) => Array(height).fill(row);

  test('comes when a piece cannot appear', () => {
    const { run, player, send } = scene('O');
    send('+left -left +left -left +left -left +left -left');
    player.well[20] = '....OO....';
    send('drop');
    expect(run.outcome).toEqual({ won: false, score: 38 });
  });

  test.each([
    [19, false],
    [20, true],
  ])('locking on a stack of %i: %s', (height, isOver) => {
    const { run, player, send } = scene('O', tower(height, '##........'));
    Object.assign(player.piece, { x: 0, y: 21 });
    send('drop');
    expect(run.outcome !== undefined).toBe(isOver);
  });
});

test('the bot clears lines and climbs levels', () => {
  const run = playWith(
    Run.start(rules, 5, { mode: 'classic', level: 1 }),
    createBot(),
    50_000,
    ({ player }) => player.lines >= 80,
  );
  expect([run.outcome, levelOf(run.state.player)]).toEqual([undefined, 9]);
});
