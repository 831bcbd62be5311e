import { chatLinkLength, LONGEST_CHAT_LINK } from '@arcade/rules-suite';
import { packRecording, pick, playWith, randomBelow, Run, seededRandom, verify } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { THINGS } from './content/room';
import { rulebook } from './rulebook';

const { rules, daily } = rulebook;

test('a daily with 400 steps and pencil marks, at uneven times, fits in a chat message', async () => {
  const run = playWith(Run.start(rules, 7, daily), createBot(), 500, ({ solved }) => solved.length === 2);
  const random = seededRandom(1);
  const ponder = () =>
    randomBelow(random, 2) ? { go: pick(random, THINGS) } : { mark: randomBelow(random, 25) };
  playWith(playWith(run, ponder, 400), createBot(), 500);
  expect([run.outcome.won, run.recording.moves.length > 400]).toEqual([true, true]);
  expect(await chatLinkLength(run.recording, 25)).toBeLessThanOrEqual(LONGEST_CHAT_LINK);
});

function overtime(change) {
  const lost = playWith(Run.start(rules, 7, daily), () => undefined, 6000);
  const run = Run.start(rules, 7, { ...daily, overtime: { ...lost.state, ...change } });
  return packRecording(playWith(run, createBot(), 500).recording);
}

test('overtime enters no board, even if its link claims a timer', () => {
  const verdict = verify(rulebook, overtime({ timer: { elapsed: 0, limit: 6000 } }));
  expect([verdict.outcome.won, verdict.board]).toEqual([true, undefined]);
});

test('overtime with 10,000 hints is refused', () => {
  const hints = Array(10_000).fill({ station: 'core', tier: 'next', subject: 0 });
  expect(() => verify(rulebook, overtime({ hints }))).toThrow('damaged');
});
