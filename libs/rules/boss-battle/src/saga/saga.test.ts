import { playWith, Run } from '@arcade/sim';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot';
import { isWon } from '../combat/combat';
import { MINION_IDS } from '../combat/foes';
import { findWin, planOneRound } from '../combat/planner';
import { foresee } from '../combat/round';
import { isUnlocked } from '../quest/awards';
import { createQuestBot } from '../quest/bot';
import { lastProvenChance } from '../quest/last-chance';
import { pastOf } from '../quest/rounds';
import { rulebook } from '../rulebook';
import { rules } from '../rules';
import { sagaSetup } from '../testing';
import { EVENTS } from './events';
import { partyAfter } from './saga';

const start = (seed, change) => Run.start(rules, seed, sagaSetup(change));
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const choose = (run, option) => run.apply({ type: 'choose', option });
const healths = (run) => run.state.saga.party.map(({ health }) => health);

/** A run that has just walked into a stop of this kind. */
function at(kind, { foes = [], row = 0, ...change } = {}) {
  const run = start(1, change);
  const { saga } = run.state;
  saga.path = Array(row).fill(0);
  Object.assign(saga.map[row][0], { kind, foes });
  choose(run, 0);
  return run;
}

function fallen(seed = 3) {
  const bot = createBot();
  return playWith(
    start(seed),
    (state) => (state.phase === 'fight' ? { type: 'fight' } : bot(state)),
    999,
    ({ phase }) => phase === 'fallen',
  );
}

describe('the map', () => {
  const maps = SEEDS.map((seed) => start(seed).state.saga.map);

  test('has ten rows, and ends with the three tyrants', () => {
    for (const map of maps) {
      expect(map).toHaveLength(10);
      expect(
        map
          .slice(7)
          .map(([{ foes }]) => foes[0])
          .sort(),
      ).toEqual(['chronos', 'lilith', 'sauron']);
    }
  });

  test('branches in every row, leaves no stop out of reach, and has no roads that cross', () => {
    for (const row of maps.flatMap((map) => map.slice(0, 6))) {
      const exits = row.flatMap((stop) => stop.exits);
      expect([exits.length, new Set(exits).size]).toEqual([5, 3]);
      expect(exits).toEqual(exits.toSorted());
    }
  });

  test('brings every lesser foe, always in a group', () => {
    const groups = maps
      .flat(2)
      .map(({ foes }) => foes)
      .filter((foes) => foes.length > 0);
    expect(new Set(groups.flat()).size).toBe(MINION_IDS.length + 3);
    expect(Math.min(...groups.map((foes) => foes.length))).toBe(2);
  });

  test('allows only the roads that it shows', () => {
    const run = at('camp');
    choose(run, 0);
    run.state.saga.map[0][0].exits = [0, 1];
    expect([choose(run, 2), choose(run, 1)]).toEqual([false, true]);
  });
});

test('a won run has six to eight relics, none twice, and opens the next rank and a hero', () => {
  const won = SEEDS.slice(0, 12)
    .map((seed) => playWith(start(seed), createQuestBot(planOneRound), 9999))
    .filter(({ outcome }) => outcome.won);
  expect(won.length).toBeGreaterThan(1);
  for (const { state } of won) expect([6, 7, 8]).toContain(new Set(state.saga.relics).size);
  const awards = rulebook.awardsFor(won[0].save);
  expect(awards).toEqual({ 'saga-0': 2 });
  expect(
    [{}, awards].map((each) => ['warrior', 'rogue', 'bard'].filter((id) => isUnlocked(each, id))),
  ).toEqual([['warrior'], ['warrior', 'rogue']]);
});

test('a camp heals everyone or trains one, not both', () => {
  const [rested, trained] = [0, 2].map((option) => {
    const run = at('camp');
    for (const hero of run.state.saga.party) hero.health = 16;
    choose(run, option);
    return run.state.saga.party.map(({ health, power }) => `${health}/${power}`).join(' ');
  });
  expect([rested, trained]).toEqual(['26/5 24/6 24/5', '16/5 16/7 16/5']);
});

test('no choice of an event is at least as good as another in every way, and none fells a hero', () => {
  const party = start(1).state.saga.party.map((hero) => ({ ...hero, health: 2 }));
  for (const bargains of Object.values(EVENTS)) {
    const results = bargains.map((bargain) => [
      ...partyAfter(party, bargain).flatMap(({ health, maxHealth, power }) => [health, maxHealth, power]),
      -(bargain.menace ?? 0),
      Number(bargain.hasRelic ?? false),
    ]);
    for (const [index, mine] of results.entries()) {
      expect(mine[0]).toBeGreaterThan(0);
      expect(results.filter((other) => other.every((value, each) => value >= mine[each]))).toEqual([
        results[index],
      ]);
    }
  }
});

describe('the sphinx', () => {
  const asked = () => {
    const run = at('sphinx');
    Object.assign(run.state.saga.riddle, { boss: 'sauron', index: 0 });
    return run;
  };

  test('gives a relic for the right answer', () => {
    const run = asked();
    run.apply({ type: 'answer', text: 'I think it is a camp fire' });
    expect([run.state.phase, run.state.saga.offer.length]).toEqual(['spoils', 3]);
  });

  test('takes nothing for three wrong ones, or for none', () => {
    const [wrong, silent] = [asked(), asked()];
    for (const text of ['ice', 'salt', 'tea']) wrong.apply({ type: 'answer', text });
    choose(silent, 0);
    for (const run of [wrong, silent]) expect([run.state.phase, healths(run)]).toEqual(['map', [36, 24, 24]]);
  });
});

test('each of the ten harder ranks changes something that the one before did not', () => {
  const sample = (rank) => {
    const fights = [
      ['fight', 'imp'],
      ['elite', 'imp'],
      ['tyrant', 'lilith'],
    ].map(([kind, id]) => at(kind, { rank, foes: [id] }));
    const opened = fights.map(({ state }) => JSON.stringify(state.combat));
    const [camp, tyrant] = [at('camp', { rank }), fights[2]];
    for (const hero of [...camp.state.saga.party, ...tyrant.state.combat.heroes]) hero.health = 9;
    choose(camp, 0);
    Object.assign(tyrant.state.combat.foes[0], {
      health: 1,
      moves: [{ kind: 'fuse', amount: 0, target: 0 }],
    });
    tyrant.apply({ type: 'fight' });
    return JSON.stringify([opened, healths(camp), healths(tyrant), tyrant.state.saga.offer.length]);
  };
  expect(new Set(Array.from({ length: 11 }, (_, rank) => sample(rank))).size).toBe(11);
});

test('a hero who fell gets up after the fight, and what it did to power is gone', () => {
  const run = at('fight', { foes: ['imp'] });
  Object.assign(run.state.combat.heroes[1], { health: 0 });
  Object.assign(run.state.combat.heroes[0], { health: 11, power: 99 });
  run.apply({ type: 'fight' });
  expect([healths(run), run.state.saga.party[0].power]).toEqual([[11, 5, 24], 5]);
});

describe('a lost fight', () => {
  test('is rewound to just what it was, off the boards', () => {
    const run = fallen();
    const moves = run.recording.moves.length - run.state.played.length + 1;
    const then = Run.start(rules, 3, sagaSetup());
    for (const [, command] of run.recording.moves.slice(0, moves)) then.apply(command);
    expect(run.apply({ type: 'rewind', round: 2 })).toBe(true);
    expect(run.state).toEqual({ ...then.state, rewinds: 1 });
    expect(rulebook.modes.find(({ id }) => id === 'saga').isRanked(run.state)).toBe(false);
    expect(run.apply({ type: 'rewind', round: 1 })).toBe(false);
  });

  test('is said to be winnable only from a round where a line wins it', () => {
    const run = at('fight', { foes: ['imp'] });
    const sweep = (amount) => ({ kind: 'sweep', amount, target: 0 });
    // The last sweep is certain death. The imp then has 22 health, so putting it off by a round wins.
    Object.assign(run.state.combat.foes[0], {
      health: 70,
      maxHealth: 70,
      moves: [sweep(0), sweep(0), sweep(0), sweep(99)],
    });
    run.state.opening = structuredClone(run.state.combat);
    const past = pastOf(playWith(run, () => ({ type: 'fight' }), 9).state);
    expect([run.state.phase, lastProvenChance(past)]).toEqual(['fallen', 4]);
    expect(
      lastProvenChance(past.map((each) => ({ ...each, foes: [{ ...each.foes[0], health: 999 }] }))),
    ).toBe(0);
    const combat = past[3];
    expect(isWon(findWin(combat, 24).reduce((now, plan) => foresee(now, plan), combat))).toBe(true);
  });
});
