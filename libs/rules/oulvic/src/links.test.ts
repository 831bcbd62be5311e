import { chatLinkLength, LONGEST_CHAT_LINK } from '@arcade/rules-suite';
import { pick, Run, seededRandom } from '@arcade/sim';
import { expect, test } from 'vitest';
import { DIRECTIONS } from './actor';
import { rulebook } from './rulebook';

test('a whole daily, with three turns a second in any direction, fits in a chat message', async () => {
  const { recording } = Run.start(rulebook.rules, 7, rulebook.daily);
  const random = seededRandom(1);
  const moves = Array.from({ length: 300 * 3 }, (_, n) => [n * 5, pick(random, DIRECTIONS)]);
  expect(await chatLinkLength({ ...recording, moves, ticks: 4500 }, 30)).toBeLessThanOrEqual(
    LONGEST_CHAT_LINK,
  );
});
