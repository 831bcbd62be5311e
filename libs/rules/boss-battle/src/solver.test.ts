import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES } from './content/moves';
import { RELICS } from './content/relics';
import { encountersOf, referenceFight } from './encounters';
import { damageDealt, enlist, isAlive, ROLES } from './fight';
import { foresee, plansFor } from './foresight';
import { intentAt } from './intent';
import { solve } from './solver';
import { skirmish } from './testing';

/** Tries all 27 plans from every position, and merges only positions that differ in nothing but damage. */
function exhaustively({ fight, intents }) {
  let most = damageDealt(fight);
  for (let front = [fight]; front.length > 0;) {
    const reached = new Map();
    for (const now of front) {
      for (const plan of plansFor(now)) {
        const next = foresee(now, intentAt(intents, now.round), plan);
        const key = next.heroes.map(({ health, resource }) => [health, health && resource]).join();
        most = Math.max(most, damageDealt(next));
        if (next.heroes.some(isAlive) && !(reached.get(key)?.boss.health <= next.boss.health))
          reached.set(key, next);
      }
    }
    front = [...reached.values()];
  }
  return most;
}

const recruits = fc.record({
  health: fc.integer({ min: 1, max: 50 }),
  attack: fc.integer({ min: 20, max: 60 }),
});
const intent = fc.record({
  move: fc.constantFrom(...MOVES),
  target: fc.constantFrom(...ROLES),
  critical: fc.boolean(),
});
const sweep = { move: 'sweep', target: 'mage', critical: false };

test('the solver finds as much as an exhaustive search, with any moves and relics', () => {
  fc.assert(
    fc.property(
      fc.tuple(recruits, recruits, recruits),
      fc.array(intent, { minLength: 3, maxLength: 6 }),
      fc.subarray(RELICS, { maxLength: 2 }),
      (party, moves, relics) => {
        const problem = {
          fight: skirmish({ heroes: enlist(party), relics }),
          intents: [...moves, sweep, sweep, sweep],
        };
        expect(solve(problem).damage).toBe(exhaustively(problem));
      },
    ),
    { seed: 10, numRuns: 80 },
  );
});

test('its line deals the damage that it claims', () => {
  for (const { fight, intents } of encountersOf(5).map(referenceFight)) {
    const { damage, line } = solve({ fight, intents });
    const end = line.reduce((now, plan) => foresee(now, intentAt(intents, now.round), plan), fight);
    expect(damageDealt(end)).toBe(damage);
  }
});
