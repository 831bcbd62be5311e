import { expect, test } from 'vitest';
import { formatTime } from './formats';

test.each([
  [83_456, 'en', 2, '01:23.45'],
  [83_456, 'fr', 2, '01:23,45'],
  [59_999, 'en', 2, '00:59.99'],
  [510_000, 'fr', 1, '08:30,0'],
])('%i ms in %s, to %i digits, is %s', (milliseconds, language, digits, text) => {
  expect(formatTime(milliseconds, language, digits)).toBe(text);
});
