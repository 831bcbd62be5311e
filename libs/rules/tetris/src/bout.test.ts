import { arbitrate, linkTo, openParcel, otherSeatsOf, replay, Run, startSeats, verify } from '@arcade/sim';
import { expect, test } from 'vitest';
import { referee } from './bout';
import { garbageRows } from './modes';
import { bringIn } from './player';
import { rivalAt } from './rivals';
import { rulebook } from './rulebook';
import { rules } from './rules';
import { learner, playMatch } from './sweep/players';

function duel(handicap = 0) {
  const save = startSeats(rulebook, 4, { mode: 'duel', level: 1, handicap });
  const runs = [save, ...otherSeatsOf(save)].map((seat) => new Run(rules, seat));
  const send = (seat, ...inputs) =>
    inputs.map((input) => [runs[seat].apply(input), arbitrate(referee, runs)][0]);
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      for (const run of runs) run.tick();
      arbitrate(referee, runs);
    }
  };
  const topOut = (seat) => {
    while (!runs[seat].state.player.toppedOut) send(seat, 'drop');
  };
  const tetris = (seat) => {
    const { player } = runs[seat].state;
    Object.assign(player.well, [
      ...Array(4).fill('OOOOO.OOOO'),
      'O.........',
      ...Array(9).fill('..........'),
    ]);
    player.lastClearWasDifficult = false;
    player.clearsInARow = 0;
    bringIn(player, 'I');
    send(seat, 'cw', 'drop');
  };
  return { runs, send, wait, topOut, tetris, states: runs.map(({ state }) => state) };
}

test('an attack reaches the other well as a command in its recording', () => {
  const { runs, tetris, send, states } = duel();
  tetris(0);
  expect(runs[1].recording.moves).toEqual([[0, { garbage: 4 }]]);
  send(1, 'drop');
  expect(garbageRows(states[1])).toBe(4);
});

test('each round deals both the same pieces, however many each used before, and other ones than the last', () => {
  const { states, topOut, wait } = duel();
  const queues = () => states.map(({ player }) => [player.piece.kind, ...player.bag.queue].join(''));
  const [first, same] = queues();
  topOut(1);
  wait(190);
  const [second, sameAgain] = queues();
  expect([same, sameAgain]).toEqual([first, second]);
  expect(second).not.toBe(first);
});

test('the first to three rounds wins', () => {
  const { runs, topOut, wait } = duel();
  for (const loser of [0, 1, 1, 0]) {
    topOut(loser);
    wait(190);
  }
  expect(runs.map(({ outcome }) => outcome)).toEqual([undefined, undefined]);
  topOut(0);
  expect(runs.map(({ outcome }) => outcome)).toEqual([
    { won: false, score: 2 },
    { won: true, score: 3 },
  ]);
});

test('two players who do nothing top out together, and the match still ends for both', () => {
  const { runs, wait } = duel();
  wait(40_000);
  expect(runs.map(({ outcome }) => outcome?.won)).toEqual([false, false]);
});

test('between rounds nothing moves or arrives, and a held direction charges', () => {
  const { send, topOut, wait, states } = duel();
  topOut(1);
  wait(150);
  const { x } = states[0].player.piece;
  expect(send(0, 'drop', 'cw', 'hold', '+left', { garbage: 2 })).toEqual([false, false, false, true, true]);
  wait(40);
  expect([states[0].player.piece.x, states[0].player.incoming]).toEqual([x, []]);
  wait(4);
  expect(states[0].player.piece.x).toBe(x - 2);
});

test.each([
  [3, 0, 1],
  [-3, 1, 0],
])(
  'at handicap %i the stronger starts on nine rows, deals a fifth and takes two more rows a line',
  (handicap, strong, weak) => {
    const { states, tetris } = duel(handicap);
    expect([garbageRows(states[strong]), garbageRows(states[weak])]).toEqual([9, 0]);
    for (let count = 0; count < 5; count++) tetris(strong);
    expect(states[weak].bout.received).toBe(4);
    states[weak].player.incoming = [];
    tetris(weak);
    expect(states[strong].player.incoming).toEqual([12]);
  },
);

test('a link holds both wells, and each replays without the other', async () => {
  const runs = playMatch(1, { mode: 'duel' }, [learner(2, 0.2), { ...rivalAt(3), ticksPerPiece: 25 }]);
  for (const { recording, state } of runs)
    expect(replay(rules, { ...recording, others: undefined }).state).toEqual(state);
  const verdict = verify(rulebook, (await openParcel(await linkTo(runs[0].recording))).content);
  expect([verdict.playback.state, verdict.others[0].state]).toEqual(runs.map(({ state }) => state));
  expect([runs[1].outcome.won, verdict.board, runs[0].state.bout.received > 0]).toEqual([
    true,
    undefined,
    true,
  ]);
});

test('no other mode takes the commands of a referee', () => {
  const run = Run.start(rules, 1, { mode: 'ultra', level: 1 });
  expect([run.apply({ garbage: 1 }), run.apply('survived')]).toEqual([false, false]);
});
