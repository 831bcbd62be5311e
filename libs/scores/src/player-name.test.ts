import { nameSchema } from '@arcade/sim';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { cleanName } from './player-name';

/** With no `Intl.Segmenter`, as in Firefox before 125. */
function cleaned(typed) {
  vi.stubGlobal('Intl', {});
  try {
    return cleanName(typed, 'Anonyme');
  } finally {
    vi.unstubAllGlobals();
  }
}

test.each([
  ['  Zoé \r\n', 'Zoé'],
  ['Zoe\u0301', 'Zoé'],
  [' \t ', 'Anonyme'],
  ['Jean \n Paul', 'Jean Paul'],
  ['<b>李</b>', '<b>李</b>'],
  ['\u202eevil', 'evil'],
])('the name %j becomes %j', (typed, name) => {
  expect(cleaned(typed)).toBe(name);
});

test.each(['a', '👩‍🚀', '👩‍👩‍👧‍👦', '🇫🇷', '👍🏽', '1️⃣', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', 'कि', 'q\u0323\u0307'])(
  '%s counts as one of the twenty characters',
  (character) => {
    expect([...new Intl.Segmenter().segment(character)]).toHaveLength(1);
    expect(cleaned(character.repeat(21))).toBe(character.repeat(20));
  },
);

test('any text gives a name that can be stored', () => {
  const part = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\u0301', '\u200d👩', ' '));
  const texts = fc
    .array(fc.tuple(part, fc.nat(500)))
    .map((parts) => parts.map(([text, times]) => text.repeat(times)).join(''));
  fc.assert(
    fc.property(texts, (text) => v.is(nameSchema, cleaned(text))),
    { seed: 7 },
  );
});
