import { chatLinkLength, LONGEST_CHAT_LINK } from '@arcade/rules-suite';
import { playWith, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';

test.each(['sprint', rulebook.daily.mode])(
  'a whole %s, at twelve uneven inputs a second, fits in a chat message',
  async (mode) => {
    const { recording, outcome } = playWith(
      Run.start(rulebook.rules, 7, { mode, level: 1 }),
      createBot(5),
      10_000,
    );
    expect(outcome.won).toBe(true);
    expect(await chatLinkLength(recording, 12)).toBeLessThanOrEqual(LONGEST_CHAT_LINK);
  },
);
