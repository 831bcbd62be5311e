import { playWith, Run } from '@arcade/sim';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { offeredHint } from './chapter-hints';
import { exitCode, nextMeeting, readExitCode, readRoomCode, roomCode } from './codes';
import { SITES } from './content/sites';
import { generateWings } from './content/wings';
import { rules } from './rules';
import { wingFaults } from './sweep/layout-faults';
import { playPair } from './sweep/pair';
import { formatPairScore } from './times';

const meeting = { seed: 40_213, site: 'greenhouse', level: 2 };
const start = (wing = 0, seed = meeting.seed) =>
  Run.start(rules, seed, { mode: 'duo', site: 'greenhouse', level: 2, wing });
const until = (stop, run = start()) => playWith(run, createBot(), 500, stop);
const type = (run, digits) =>
  [...[...digits].map((digit) => ({ digit: Number(digit) })), 'validate'].map((each) => run.apply(each));

/** Every code that is one wrong digit, or one swap of neighbours, away. */
const slipsOf = (code) =>
  [...code]
    .flatMap((digit, at) => [
      ...[...'0123456789'].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
      code.slice(0, at) + (code[at + 1] ?? '') + digit + code.slice(at + 2),
    ])
    .filter((slip) => slip !== code);

describe('the two wings', () => {
  test.each([1, 2, 3])(
    'at level %i, neither can be solved alone, and together they need no guess',
    (level) => {
      const faults = Array.from({ length: 24 }, (_, seed) =>
        wingFaults(generateWings(seed * 4099, SITES[seed % 3], level)),
      );
      expect(faults.flat()).toEqual([]);
    },
  );

  test('the audit notices a wing that holds its own clues, and a clue that neither holds', () => {
    const [selfish, lost] = [generateWings(7, 'lab', 2), generateWings(7, 'lab', 2)];
    const [first] = selfish[0].plan.stations;
    for (const card of selfish[0].plan.cards) card.at = 'station';
    lost[1].link.cards = lost[1].link.cards.filter(({ station }) => station !== first);
    expect(wingFaults(selfish)).toEqual(
      expect.arrayContaining([
        `wing 0: ${first} has several answers alone`,
        'wing 0: no card is in both wings',
      ]),
    );
    expect(wingFaults(lost)).toContain(`wing 0: ${first} falls to deduction`);
  });

  test('reach one result, which is the time of the slower', () => {
    const runs = playPair(meeting, [1, 5]);
    const slower = Math.floor(Math.max(...runs.map(({ state }) => state.timer.elapsed)) / 10);
    expect(runs[0].state.timer.elapsed).toBeLessThan(runs[1].state.timer.elapsed);
    expect(runs[0].outcome).toEqual(runs[1].outcome);
    expect(formatPairScore(runs[0].outcome.score)).toBe(`II 00:${slower}`);
  });

  test('a wing that knows every answer still stops at its first password', () => {
    expect(playPair(meeting, [1, Infinity])[0].state.solved).toHaveLength(1);
    expect(playPair(meeting, [Infinity, 1])[1].state.solved).toHaveLength(1);
  });

  test('the room depends on its code alone, and not on the rest of the seed', () => {
    expect(start(0, 3_000_040_213).state).toEqual(start(0).state);
  });

  test('nothing moves, and no time passes, before the shared start', () => {
    const run = playWith(start(), () => undefined, 50);
    expect([run.state.timer.elapsed, run.apply({ go: 'pot' }), run.apply({ hint: 'where' })]).toEqual([
      0,
      false,
      false,
    ]);
    run.apply('start');
    expect([playWith(run, () => undefined, 50).state.timer.elapsed, run.apply('start')]).toEqual([50, false]);
  });

  test('a wrong password costs 20 seconds, and no hint gives one', () => {
    const run = until(({ solved, at }) => solved.length === 1 && at !== 'room');
    const { link } = run.state.duo;
    const before = run.state.timer.elapsed;
    expect(['where', 'next', 'answer'].map((tier) => offeredHint(run.state, tier))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    type(run, link.ours.passwords[0]);
    expect([run.state.timer.elapsed - before, run.state.duo.unlocked]).toEqual([200, []]);
    type(run, start(1).state.duo.link.ours.passwords[0]);
    expect(run.state.duo.unlocked).toEqual([run.state.at]);
  });

  test('a wing that is out stops its clock, can still look up clues, and cannot end on its own code', () => {
    const run = until(({ solved }) => solved.includes('core'));
    const { elapsed } = run.state.timer;
    type(
      playWith(run, () => undefined, 600),
      exitCode(roomCode(meeting), 0, Math.floor(elapsed / 10)),
    );
    expect([run.state.timer.elapsed, run.outcome, run.apply({ go: 'pot' })]).toEqual([
      elapsed,
      undefined,
      true,
    ]);
    run.apply({ go: 'core' });
    type(run, exitCode(roomCode(meeting), 1, 754));
    expect(formatPairScore(run.outcome.score)).toBe('II 12:34');
  });
});

describe('codes', () => {
  test('a room code is the site and level, the seed, and Damm’s check digit', () => {
    // Damm's usual example is 572, whose check digit is 4. Noughts after it leave the check at nought.
    expect(readRoomCode('5724000')).toEqual({ site: 'greenhouse', level: 2, seed: 72_400 });
    for (const site of SITES)
      for (const level of [1, 2, 3])
        expect(readRoomCode(roomCode({ seed: 7, site, level }))).toEqual({ seed: 7, site, level });
  });

  test('any one wrong digit, or two neighbours swapped, is caught', () => {
    for (let seed = 0; seed < 100_000; seed += 997) {
      const room = roomCode({ ...meeting, seed });
      const exit = exitCode(room, 1, seed % 10_000);
      expect(new Set(slipsOf(room).map(readRoomCode))).toEqual(new Set(['mistyped']));
      expect(new Set(slipsOf(exit).map((slip) => readExitCode(room, 1, slip)))).toEqual(new Set([undefined]));
      expect([readExitCode(room, 1, exit), readExitCode(room, 0, exit)]).toEqual([seed % 10_000, undefined]);
    }
  });

  test.each([
    [' 572 40-00\n', 72_400],
    ['５７２４０００', 72_400],
    ['Join me in room 5724000. http://127.0.0.1:8080/lab2/?mode=duo&room=5724000', 72_400],
    ['572400', 'incomplete'],
    ['', 'incomplete'],
    ['57240000', 'mistyped'],
    ['0000000', 'mistyped'],
  ])('%j reads as %j', (typed, expected) => {
    const read = readRoomCode(typed);
    expect(read.seed ?? read).toBe(expected);
  });

  test('the next room is in the next site, and the same from either device', () => {
    expect(nextMeeting({ ...meeting, seed: 3_000_040_213 })).toEqual(nextMeeting(meeting));
    expect(nextMeeting(meeting)).toMatchObject({ site: 'observatory', level: 2 });
  });
});
