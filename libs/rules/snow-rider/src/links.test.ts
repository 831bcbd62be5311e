import { chatLinkLength, LONGEST_CHAT_LINK } from '@arcade/rules-suite';
import { playWith, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { createRider, RIDERS } from './descent/bot';
import { rulebook } from './rulebook';

test('five minutes of classic, with uneven timing, fit in a chat message', async () => {
  const { recording } = playWith(Run.start(rulebook.rules, 7, { mode: 'classic' }), createBot(), 300 * 60);
  expect(recording.ticks).toBe(300 * 60);
  // This bot's timing is already uneven.
  expect(await chatLinkLength(recording, 0)).toBeLessThanOrEqual(LONGEST_CHAT_LINK);
});

test('so does the daily, ridden with a person’s reactions', async () => {
  const { recording } = playWith(
    Run.start(rulebook.rules, 7, rulebook.daily),
    createRider(RIDERS.silver),
    Infinity,
  );
  expect(await chatLinkLength(recording, 0)).toBeLessThanOrEqual(LONGEST_CHAT_LINK);
});
