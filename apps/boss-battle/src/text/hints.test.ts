import { expect, test } from 'vitest';
import { en } from './en';
import { fr } from './fr';

test.each(['saga', 'puzzle', 'lesson'])('the hint of the %s shows the keys that aim', (mode) => {
  for (const { modes } of [en, fr])
    for (const device of ['keyboard', 'pad'])
      expect(modes[mode].hints[device].flat()).toEqual(
        expect.arrayContaining(['warrior', 'mage', 'archer', 'firstAim', 'secondAim', 'thirdAim']),
      );
});
