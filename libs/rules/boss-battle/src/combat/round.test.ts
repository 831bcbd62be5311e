import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foeWith, isDecided, isWon, moveOf, openCombat, recruit } from './combat';
import { FOE_IDS, MOVE_KINDS } from './foes';
import { HERO_IDS } from './heroes';
import { plansFor } from './orders';
import { findWin } from './planner';
import { RELIC_IDS } from './relics';
import { foresee } from './round';

/** Heroes of 20 health and 5 power, so that each figure below can be worked out by eye. */
const party = (ids = ['warrior', 'mage', 'archer']) =>
  ids.map((id) => ({ ...recruit(id), health: 20, maxHealth: 30, power: 5 }));

/** A foe of 50 health that plays moves such as "hit 7 1" (force, then target), and then idles. */
function foe(...moves) {
  const script = [...moves, 'fuse', 'fuse', 'fuse'].map((move) => {
    const [kind, amount = 0, target = 0] = move.split(' ');
    return { kind, amount: Number(amount), target: Number(target) };
  });
  return foeWith('imp', 50, script);
}
const frail = (health, ...moves) => ({ ...foe(...moves), health });

/** Orders are written as an action and a target: "00 11 20". */
const planOf = (orders) =>
  orders.split(' ').map(([action, target]) => ({ action: Number(action), target: Number(target) }));
const play = (combat, ...rounds) => rounds.reduce((now, orders) => foresee(now, planOf(orders)), combat);
const healths = ({ heroes, foes }) =>
  `${heroes.map(({ health }) => health).join(' ')} | ${foes.map(({ health }) => health).join(' ')}`;
const LATE = ['warrior', 'rogue', 'bard'];
const STRIKE = '00 00 00';

describe('a foe’s move', () => {
  test.each([
    ['hit', [foe('hit 7 1')], [STRIKE], '20 13 20 | 35'],
    ['hit, meant for the fallen', [foe('hit 20 1', 'hit 7 1')], [STRIKE, STRIKE], '20 0 13 | 25'],
    ['sweep', [foe('sweep 3')], [STRIKE], '17 17 17 | 35'],
    ['blast', [foe('blast 6'), foe()], [STRIKE], '14 14 14 | 0 50'],
    ['charge, broken', [foe('charge 15')], [STRIKE], '20 20 20 | 35'],
    ['charge, one short', [foe('charge 16')], [STRIKE], '4 20 20 | 35'],
    ['shell', [foe('shell')], [STRIKE], '20 20 20 | 41'],
    ['exposed', [foe('exposed')], [STRIKE], '20 20 20 | 20'],
    ['cover', [foe(), foe('cover')], [STRIKE], '20 20 20 | 50 35'],
    ['spikes', [foe('spikes 3'), foe()], ['00 01 00'], '17 20 17 | 40 45'],
    ['drain', [foe('drain 4')], [STRIKE], '16 20 20 | 39'],
    ['mend', [foe(), foe('mend 7')], [STRIKE], '20 20 20 | 42 50'],
    ['howl', [foe('howl 2'), foe('hit 3', 'hit 3')], [STRIKE, STRIKE], '10 20 20 | 20 50'],
    ['raise', [foe('raise'), frail(5, 'hit 9')], ['01 00 00'], '20 20 20 | 40 25'],
    ['eye, through a taunt and a shield', [foe('eye 9 2')], ['10 20 00'], '20 20 11 | 45'],
    ['reversal', [frail(20, 'reversal 6')], [STRIKE], '14 20 20 | 35'],
    ['charm', [foe('charm 0 1')], [STRIKE], '20 20 15 | 40'],
  ])('%s', (_, foes, rounds, expected) => {
    expect(healths(play(openCombat(party(), foes), ...rounds))).toBe(expected);
  });

  test('a hex takes its victim’s skills for one round', () => {
    const hexed = play(openCombat(party(), [foe('hex 4 1')]), STRIKE);
    const choices = (combat) => new Set(plansFor(combat).map((plan) => plan[1].action));
    expect([choices(hexed), choices(play(hexed, STRIKE))]).toEqual([new Set([0]), new Set([0, 1, 2])]);
  });
});

describe('a skill', () => {
  test.each([
    ['taunt', undefined, [foe('hit 4 1'), foe('hit 5 2')], ['10 00 00'], '17 20 20 | 40 50'],
    ['taunt, against a sweep', undefined, [foe('sweep 4')], ['10 00 00'], '20 16 16 | 40'],
    ['taunt, against a charm', undefined, [foe('charm 0 1')], ['10 00 00'], '20 20 20 | 40'],
    ['delay', undefined, [foe('hit 7')], ['20 00 00'], '20 20 20 | 40'],
    ['delay, a round later', undefined, [foe('hit 7')], ['20 00 00', STRIKE], '13 20 20 | 25'],
    [
      'delay, which keeps a foe exposed',
      undefined,
      [foe('exposed')],
      ['20 00 00', '00 20 00'],
      '20 20 20 | 10',
    ],
    ['swap', undefined, [foe('hit 7', 'exposed')], ['00 10 00'], '20 20 20 | 30'],
    [
      'swap, then the rest in order',
      undefined,
      [foe('hit 7', 'shell', 'hit 1 1')],
      ['00 10 00', STRIKE, STRIKE],
      '13 19 20 | 14',
    ],
    ['shield', undefined, [foe('sweep 7', 'sweep 1')], ['00 20 00', STRIKE], '17 17 17 | 25'],
    ['mark, for two rounds', undefined, [frail(99)], ['00 00 10', STRIKE, STRIKE], '20 20 20 | 44'],
    ['mark, past cover', undefined, [foe(), foe('cover')], ['00 00 10'], '20 20 20 | 34 50'],
    [
      'volley',
      undefined,
      [foe('cover'), foe('spikes 3'), foe('exposed')],
      ['00 00 20'],
      '20 20 20 | 35 45 40',
    ],
    ['trick', LATE, [foe('hit 9'), foe()], ['00 10 00'], '20 20 20 | 40 41'],
    ['trick, on a foe alone', LATE, [foe('hit 9')], ['00 10 00'], '11 20 20 | 40'],
    ['venom', LATE, [foe(), frail(99)], ['01 20 01', '01 01 01'], '20 20 20 | 43 74'],
    ['encore', LATE, [foe(), foe()], ['10 00 11'], '20 20 20 | 45 45'],
    ['echo', LATE, [foe('sweep 3')], ['00 00 20'], '17 17 17 | 31'],
  ])('%s', (_, ids, foes, rounds, expected) => {
    expect(healths(play(openCombat(party(ids), foes), ...rounds))).toBe(expected);
  });

  test('rests for as many rounds as it says', () => {
    let combat = play(openCombat(party(), [frail(999)]), '20 00 00');
    const waits = Array.from(
      { length: 4 },
      () => [combat.heroes[0].secondWait, (combat = play(combat, STRIKE))][0],
    );
    expect(waits).toEqual([3, 2, 1, 0]);
  });
});

describe('a relic', () => {
  const cases = [
    ['fang', [], [foe()], [STRIKE], '20 20 20 | 33'],
    ['vial', [], [foe()], [STRIKE, STRIKE], '20 20 20 | 17'],
    ['censer', ['vial'], [foe()], [STRIKE, STRIKE], '20 20 20 | 14'],
    ['spore', ['vial'], [frail(15), foe()], [STRIKE], '20 20 20 | 0 45'],
    ['leech', ['vial'], [foe('hit 7')], [STRIKE], '16 20 20 | 33'],
    ['nettle', [], [foe()], ['20 10 00'], '20 20 20 | 41'],
    ['sickle', ['vial'], [foe()], [STRIKE], '20 20 20 | 27'],
    ['buckler', [], [foe('sweep 4')], ['00 00 20'], '16 16 19 | 35'],
    ['bastion', [], [foe('fuse', 'hit 7')], ['10 00 00', STRIKE], '19 20 20 | 25'],
    ['bramble', [], [foe('sweep 1')], ['00 20 00'], '20 20 20 | 28'],
    ['ram', [], [foe('hit 7')], ['00 20 00'], '19 20 20 | 30'],
    ['plate', [], [foe('hit 7', 'hit 7')], [STRIKE, STRIKE], '12 20 20 | 20'],
    ['anvil', [], [foe('hit 9')], ['10 00 00'], '19 20 20 | 40'],
    ['spark', [], [foe(), foe()], ['10 20 00'], '20 20 20 | 41 46'],
    ['whetstone', [], [foe()], ['10 00 00', STRIKE], '20 20 20 | 22'],
    ['pendulum', [], [foe()], ['20 20 00'], '20 20 20 | 42'],
    ['candle', [], [foe()], ['10 00 00'], '21 20 20 | 40'],
    ['bugle', [], [foe()], [STRIKE], '20 20 20 | 29'],
    ['spyglass', [], [foe()], [STRIKE], '20 20 20 | 26'],
    ['axe', [], [frail(15), frail(16)], ['00 01 10'], '20 20 20 | 0 11'],
    ['cleaver', [], [frail(5), foe()], ['00 01 01'], '20 20 20 | 0 35'],
    ['trophy', [], [frail(5), foe()], ['00 01 01'], '20 20 20 | 0 36'],
    ['net', [], [foe()], [STRIKE], '20 20 20 | 32'],
    ['fury', [], [foe('hit 2')], [STRIKE, STRIKE], '18 20 20 | 1'],
    ['pact', [], [foe()], [STRIKE], '19 19 19 | 23'],
    ['grail', [], [foe('hit 5 1'), frail(5)], [STRIKE, '01 00 00'], '20 17 20 | 25 0'],
    ['scar', [], [foe('sweep 1')], [STRIKE, STRIKE], '19 19 19 | 14'],
    ['phoenix', [], [foe('sweep 25')], [STRIKE], '15 0 0 | 35'],
    ['salve', [], [frail(5)], [STRIKE], '22 22 22 | 0'],
  ];

  test.each(cases)('%s', (relic, others, foes, rounds, expected) => {
    const outcome = (relics) => healths(play(openCombat(party(), foes, relics), ...rounds));
    expect(outcome([relic, ...others])).toBe(expected);
    expect(outcome(others)).not.toBe(expected);
  });

  test.each([
    ['sandglass', foe(), [1, 1]],
    ['bell', frail(5), [0, 0]],
  ])('%s shortens the rest of a delay and a shield', (relic, target, waits) => {
    const { heroes } = play(openCombat(party(), [target, foe()], [relic]), '21 20 00');
    expect([heroes[0].secondWait, heroes[1].secondWait]).toEqual(waits);
  });

  test('every one is tested above, and there are at least 30', () => {
    expect([...cases.map(([relic]) => relic), 'sandglass', 'bell'].sort()).toEqual([...RELIC_IDS].sort());
    expect(RELIC_IDS.length).toBeGreaterThanOrEqual(30);
  });
});

test('a strike at a foe that has just fallen is wasted', () => {
  expect(healths(play(openCombat(party(), [frail(5, 'hit 9'), foe()]), STRIKE))).toBe('20 20 20 | 0 50');
});

test('the escort flees when its tyrant falls', () => {
  const after = play(openCombat(party(), [{ ...frail(15), id: 'lilith' }, foe('sweep 9')]), STRIKE);
  expect([isWon(after), healths(after)]).toEqual([true, '20 20 20 | 0 50']);
});

test('a win that the search reports is one, and it reports none where there is none', () => {
  const combat = openCombat(party(), [frail(35, 'sweep 30', 'exposed')]);
  expect(isWon(findWin(combat, 8).reduce((now, plan) => foresee(now, plan), combat))).toBe(true);
  expect(findWin(openCombat(party(), [frail(99, 'sweep 30', 'sweep 30', 'sweep 30')]), 8)).toBeUndefined();
});

test('any combat ends, keeps its figures whole and in bounds, and is not changed by a preview', () => {
  const moves = fc.array(
    fc.record({ kind: fc.constantFrom(...MOVE_KINDS), amount: fc.nat(9), target: fc.nat(2) }),
    { minLength: 1, maxLength: 4 },
  );
  const foes = fc
    .tuple(fc.constantFrom(...FOE_IDS), moves)
    .map(([id, script]) => foeWith(id, 40, [...script, { kind: 'hit', amount: 3, target: 0 }]));
  fc.assert(
    fc.property(
      fc.subarray([...HERO_IDS], { minLength: 3, maxLength: 3 }),
      fc.array(foes, { minLength: 1, maxLength: 3 }),
      fc.subarray([...RELIC_IDS], { maxLength: 8 }),
      fc.nat(),
      (ids, line, relics, choice) => {
        let combat = openCombat(party(ids), line, relics);
        while (!isDecided(combat) && combat.round < 100) {
          const [before, plans] = [JSON.stringify(combat), plansFor(combat)];
          const after = foresee(combat, plans[(choice * combat.round) % plans.length]);
          expect(JSON.stringify(combat)).toBe(before);
          combat = after;
          const isSound = ({ health, maxHealth }) =>
            Number.isInteger(health) && health >= 0 && health <= maxHealth;
          expect([...combat.heroes, ...combat.foes].every(isSound)).toBe(true);
        }
        expect(isDecided(combat)).toBe(true);
      },
    ),
    { seed: 20, numRuns: 200 },
  );
});

test('the three moves announced are the three that are played', () => {
  let combat = play(openCombat(party(), [frail(999, 'hit 1', 'hit 2', 'hit 3', 'hit 4')]), '00 10 00');
  const announced = [0, 1, 2].map((ahead) => moveOf(combat.foes[0], ahead).amount);
  const taken = announced.map(
    () => combat.heroes[0].health - (combat = play(combat, STRIKE)).heroes[0].health,
  );
  expect([announced, taken]).toEqual([
    [1, 3, 4],
    [1, 3, 4],
  ]);
});
