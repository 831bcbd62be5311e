import { playWith, replay, Run } from '@arcade/sim';
import { describe, expect, test } from 'vitest';
import { adviceFor } from './advice';
import { createBot } from './bot';
import { BEARERS } from './content/relics';
import { encounterOf, relicsOffered } from './legend';
import { rules } from './rules';
import { solve } from './solver';
import { evenSetup } from './testing';

const start = (seed, difficulty = 'normal') =>
  Run.start(rules, seed, evenSetup({ mode: 'legend', difficulty }));
const until = (run, phase, bot = createBot()) => playWith(run, bot, 999, (state) => state.phase === phase);
const fallen = (seed) => until(until(start(seed), 'fight'), 'fallen', () => ({ type: 'fight' }));

test('a missed riddle is offered again, with no claim that the fight was lost', async () => {
  const run = until(start(4), 'riddle');
  const { round } = run.state.fight;
  for (const text of ['turnip', 'carrot', 'leek']) run.apply({ type: 'answer', text });
  const { lastChance } = await adviceFor(run.state, () => Promise.reject(new Error('Nothing needs solving')));
  run.apply({ type: 'rewind', round: lastChance });
  expect([lastChance, until(run, 'riddle').state.phase]).toEqual([round, 'riddle']);
});

describe('boss health', () => {
  test.each([
    ['easy', 0.8],
    ['normal', 0.9],
    ['hard', 0.95],
  ])('on %s puts the riddle at %d of the best damage, which the bot reaches', (difficulty, share) => {
    for (const seed of [1, 2, 3]) {
      const run = until(start(seed, difficulty), 'riddle');
      const [[, { damage }]] = run.recording.moves;
      expect(run.state.phase).toBe('riddle');
      expect((run.state.fight.boss.maxHealth * 0.8) / damage).toBeCloseTo(share, 2);
    }
  });

  test('must be set before a round is fought', () => {
    expect(start(1).apply({ type: 'fight' })).toBe(false);
  });

  test('cannot be forged in a recording', () => {
    const { recording } = until(start(1), 'camp');
    expect(replay(rules, recording).state.phase).toBe('camp');
    recording.moves[0][1].damage--;
    expect(() => replay(rules, recording)).toThrow('damaged');
  });
});

describe('a campaign', () => {
  test('meets each boss and each element once, and is scored fight by fight', () => {
    const run = start(4);
    const met = [];
    run.onEvent = ({ type }) => type === 'solved' && met.push(structuredClone(run.state.fight));
    until(run, 'won');
    expect(met.map(({ boss }) => boss.id).sort()).toEqual(['chronos', 'lilith', 'sauron']);
    expect(met.map(({ boss }) => boss.element).sort()).toEqual(['earth', 'fire', 'water']);
    const scores = met.map(
      ({ round, heroes }) =>
        2000 + 50 * Math.max(0, 20 - round) + heroes.reduce((sum, { health }) => sum + 10 * health, 0),
    );
    expect(run.outcome).toEqual({ won: true, score: scores[0] + scores[1] + scores[2] });
  });

  test('heals at a camp, raises the fallen, and gives one of the three relics on offer', () => {
    const run = until(start(4), 'camp');
    const { campaign, fight } = run.state;
    const offered = relicsOffered(campaign);
    for (const [index, health] of [0, 3, 20].entries()) fight.heroes[index].health = health;
    expect(offered.map((relic) => BEARERS[relic])).toEqual(['warrior', 'mage', 'archer']);
    expect(
      run.apply({ type: 'relic', relic: campaign.hoard.find((relic) => !offered.includes(relic)) }),
    ).toBe(false);
    run.apply({ type: 'relic', relic: offered[1] });
    expect(run.state.fight).toMatchObject({
      round: 1,
      relics: [offered[1]],
      heroes: [
        { health: 45, resource: 0 },
        { health: 48, resource: 7 },
        { health: 50, resource: 6 },
      ],
    });
    expect(new Set([...offered, ...relicsOffered(until(run, 'camp').state.campaign)]).size).toBe(6);
  });
});

describe('after a fall', () => {
  test.each([1, 2, 4])(
    'on seed %i, the last chance can be won from, and the round after cannot',
    async (seed) => {
      const run = fallen(seed);
      const { campaign } = run.state;
      const { lastChance: round } = await adviceFor(run.state, async (problem) => solve(problem));
      expect(solve({ fight: campaign.past[round], intents: encounterOf(campaign).intents }).isWin).toBe(
        false,
      );
      expect(run.apply({ type: 'rewind', round })).toBe(true);
      expect(until(run, 'camp').state).toMatchObject({ phase: 'camp', campaign: { isRewound: true } });
    },
  );

  test('the run ends only when the player accepts it', () => {
    const run = fallen(1);
    expect(run.apply({ type: 'rewind', round: 99 })).toBe(false);
    expect(run.outcome).toBeUndefined();
    run.apply({ type: 'yield' });
    expect(run.outcome.won).toBe(false);
  });
});

test('Classic has no guard', () => {
  expect(Run.start(rules, 1, evenSetup()).apply({ type: 'stance', role: 'mage', stance: 'guard' })).toBe(
    false,
  );
});
