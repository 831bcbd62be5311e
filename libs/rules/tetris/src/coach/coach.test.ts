import { complete, playWith, rewind, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { rivalAt, RIVAL_HANDLING } from '../rivals';
import { rules } from '../rules';
import { maskOf } from '../search/board';
import { positionOf } from '../search/position';
import { checkAdvice } from '../sweep/advice';
import { botFor, learner, playMatch } from '../sweep/players';
import { reasonFor } from './reason';
import { review } from './review';
import { listingTurns } from './turns';

const at = (kind, facing, x, y, spin = 'none') => ({ piece: { kind, facing, x, y }, spin });
const playOf = (rows, played) => ({
  played,
  position: {
    board: rows.map(maskOf).reverse(),
    pieces: [played.piece.kind, 'L', 'J', 'O', 'L', 'J'],
    held: 'S',
    canHold: false,
    clearsInARow: 0,
    lastClearWasDifficult: false,
    waiting: 0,
  },
});

test.each([
  ['tetris', [...Array(4).fill('GGGGGGGGG.'), 'G.GGGGGGGG'], at('I', 0, 6, 3)],
  ['spin', ['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG', 'G.GGGGGGGG'], at('T', 0, 4, 2)],
  ['hole', ['GGG.GGGG..', 'GGG.GGGG..', 'GGG.GGGGG.'], at('O', 0, 2, 3)],
])('a plain blunder is marked, for the reason "%s"', (reason, rows, played) => {
  const play = playOf(rows, played);
  expect(review([play]).map(({ better }) => reasonFor(play, better))).toEqual([reason]);
});

test('the move that the coach would make is no mark', () => {
  expect(review([playOf([...Array(4).fill('GGGGGGGGG.'), 'G.GGGGGGGG'], at('I', 1, 7, 1))])).toEqual([]);
});

test('the advice does better when another bot plays on', () => {
  const marks = [1, 2, 3, 4, 5, 6].flatMap(checkAdvice);
  expect(marks).toHaveLength(18);
  expect(marks.filter(Boolean).length / marks.length).toBeGreaterThanOrEqual(0.8);
});

test('a turn’s moment brings back the position that the player saw, in either well of a duel', () => {
  const runs = playMatch(2, { mode: 'duel' }, [learner(2, 0.3), { ...rivalAt(3), ticksPerPiece: 25 }], 2500);
  expect(runs[0].state.bout.round).toBeGreaterThan(1);
  runs.forEach(({ recording, state }, seat) => {
    const turns = complete(listingTurns(recording, seat));
    expect(turns).toHaveLength(state.player.placed);
    for (const { moment, position } of turns.filter((_, index) => index % 7 === 0)) {
      const save = rewind(rules, runs[0].recording, moment);
      expect(positionOf([save.state, ...save.otherStates][seat].player)).toEqual(position);
    }
  });
});

test('a piece that was undone is not reviewed', () => {
  const run = Run.start(rules, 1, { mode: 'zen', level: 1, handling: RIVAL_HANDLING });
  playWith(run, botFor(learner(2, 0), 1), 150);
  for (const command of ['drop', 'drop', 'undo', 'undo', 'drop']) run.apply(command);
  expect(complete(listingTurns(run.recording))).toHaveLength(6);
});
