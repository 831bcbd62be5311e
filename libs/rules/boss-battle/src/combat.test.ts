import { describe, expect, test } from 'vitest';
import { scaled } from './damage';
import { against, evenSetup, fightRounds } from './testing';

const find = (events, type, role?) =>
  events.find((event) => event.type === type && (!role || event.role === role));
const roundsWhere = (rounds, holds) => rounds.flatMap((events, index) => (holds(events) ? [index + 1] : []));
const defenders = evenSetup({}, { stance: 'defence' });

describe('damage', () => {
  test.each([
    [40, ['attack'], 48],
    [40, ['attack', 'rage'], 60],
    [18, ['attack', 'rage'], 27],
    [40, ['attack', 'element'], 62],
    [40, ['attack', 'critical'], 72],
    [45, ['defence'], 23],
    [1, ['defence'], 1],
    // 2.4 × 1.5 is 3.6. Rounding after each bonus would give 3.
    [2, ['attack', 'critical'], 4],
    [0, ['attack', 'rage'], 0],
  ])('%i with %j is %i', (base, factors, expected) => {
    expect(scaled(base, factors)).toBe(expected);
  });
});

describe('a round', () => {
  test('goes warrior, mage, archer, boss', () => {
    const [events] = fightRounds(against(), 1);
    expect(events.map(({ type }) => type)).toEqual(['strike', 'strike', 'strike', 'wound', 'nextRound']);
    expect(events.slice(0, 3).map(({ role }) => role)).toEqual(['warrior', 'mage', 'archer']);
  });

  test.each([
    ['attack', 48, 24],
    ['defence', 40, 12],
  ])('in %s stance, a hero deals %i and takes %i', (stance, dealt, taken) => {
    const run = against({ attack: 24 }, evenSetup({}, { stance }));
    const [events] = fightRounds(run, 1);
    const { heroes, boss } = run.state.fight;
    expect(events[0].amount).toBe(dealt);
    expect(boss.health).toBe(1e6 - 2 * dealt - events[2].amount);
    expect(heroes.map(({ health }) => health).sort()).toEqual([50 - taken, 50, 50]);
  });

  test('a stance taken between rounds counts in the next, and the dead take none', () => {
    const run = against();
    fightRounds(run, 1);
    run.state.fight.heroes[1].health = 0;
    expect(run.apply({ type: 'stance', role: 'warrior', stance: 'defence' })).toBe(true);
    expect(run.apply({ type: 'stance', role: 'mage', stance: 'defence' })).toBe(false);
    expect(fightRounds(run, 1)[0][0].amount).toBe(40);
  });

  test('the dead neither act nor are attacked, and the living are attacked equally often', () => {
    const run = against();
    run.state.fight.heroes[0].health = 0;
    const events = fightRounds(run, 2000).flat();
    expect(events.filter(({ role }) => role === 'warrior')).toEqual([]);
    expect(events.filter(({ type, role }) => type === 'wound' && role === 'mage').length / 2000).toBeCloseTo(
      0.5,
      1,
    );
  });

  test('the fight is lost when the last hero falls', () => {
    const run = against({ attack: 60 });
    fightRounds(run, 2);
    expect(run.outcome).toBeUndefined();
    fightRounds(run, 1);
    expect(run.outcome.won).toBe(false);
    expect(run.state.fight.heroes.map(({ health }) => health)).toEqual([0, 0, 0]);
  });
});

describe('the heroes', () => {
  const rounds = fightRounds(against({}, defenders), 14);

  test('the warrior deals 25% more in rounds 5, 9 and 13', () => {
    expect(rounds.map(([{ amount }]) => amount)).toEqual([
      40, 40, 40, 40, 50, 40, 40, 40, 50, 40, 40, 40, 50, 40,
    ]);
  });

  test.each([
    ['mage', [4, 9, 13]],
    ['archer', [4, 8, 12]],
  ])('the %s rests instead of striking in rounds %j', (role, rests) => {
    expect(roundsWhere(rounds, (events) => find(events, 'reload', role))).toEqual(rests);
    expect(roundsWhere(rounds, (events) => !find(events, 'strike', role))).toEqual(rests);
  });

  test('rage, mana and arrows follow the brief', () => {
    const run = against();
    const resources = () => run.state.fight.heroes.map(({ resource }) => resource).join();
    const seen = [resources(), ...Array.from({ length: 5 }, () => (fightRounds(run, 1), resources()))];
    expect(seen).toEqual(['0,7,6', '1,5,4', '2,3,2', '3,1,0', '4,8,6', '1,6,4']);
  });

  test('one shot in four is critical, for 50% more', () => {
    const shots = fightRounds(against({}, defenders), 4000).flatMap(
      (events) => find(events, 'strike', 'archer')?.amount ?? [],
    );
    expect(new Set(shots)).toEqual(new Set([40, 60]));
    expect(Math.abs(shots.filter((amount) => amount === 60).length / shots.length - 0.25)).toBeLessThan(0.02);
  });

  test.each([
    ['fire', [40, 52, 40]],
    ['earth', [40, 40, 52]],
    ['water', [52, 40, 40]],
  ])('a spell of %s deals %j to fire, earth and water', (spell, expected) => {
    const dealt = ['fire', 'earth', 'water'].map(
      (element) => fightRounds(against({ element }, { ...defenders, spell }), 1)[0][1].amount,
    );
    expect(dealt).toEqual(expected);
  });
});
