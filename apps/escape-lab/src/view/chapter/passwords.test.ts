import { expect, test } from 'vitest';
import { awaitedPassword, startWing, stationsOf } from '@arcade/escape-lab-rules/chapter-state';
import { lockNumber, passwordsEarned } from './passwords';

test('a password has the number that its lock asks for, even when it is earned out of turn', () => {
  const wings = [0, 1].map((wing) => startWing({ seed: 7, site: 'lab', level: 2 }, wing));
  for (const [giver, taker] of [wings, [...wings].reverse()]) {
    const [first, second, third] = giver.plan.stations;
    const earned = passwordsEarned({ ...giver, solved: [first, third, second, 'core'] });
    expect(earned.map(({ number }) => number)).toEqual([1, 3, 2]);
    for (const { number, glyphs } of earned) {
      const lock = stationsOf(taker).find((station) => awaitedPassword(taker, station) === glyphs);
      expect(lockNumber(taker, lock)).toBe(number);
    }
  }
});
