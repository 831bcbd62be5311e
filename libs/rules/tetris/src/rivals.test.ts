import { Browser } from '@arcade/profile/testing';
import { playWith, Run, stepsOpen } from '@arcade/sim';
import { expect, test } from 'vitest';
import { bringIn } from './player';
import { createRivalBot } from './rival-bot';
import { RIVAL_HANDLING, rivalAt, RIVALS } from './rivals';
import { rulebook } from './rulebook';
import { rules } from './rules';
import { choose } from './search/choice';
import { positionOf } from './search/position';
import { botFor, learner, playMatch } from './sweep/players';

const alone = (seed = 1) => Run.start(rules, seed, { mode: 'ladder', level: 1, handling: RIVAL_HANDLING });

function featsOf(rung, pieces) {
  const run = alone();
  const feats = [];
  run.onEvent = (event) => event.type === 'feat' && feats.push(event.feat);
  playWith(run, botFor(rivalAt(rung), 1), 1e6, ({ player }) => player.placed === pieces);
  return { feats, state: run.state };
}

test('each style shows within a hundred pieces', () => {
  expect(featsOf(3, 100).feats.filter(({ lines }) => lines === 4).length).toBeGreaterThan(3);
  expect(Math.max(...featsOf(4, 100).feats.map(({ combo }) => combo))).toBeGreaterThan(4);
  expect(featsOf(6, 100).feats.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(6);
});

test('the last rival keeps to two pieces a second, with hold, spins and back-to-back', () => {
  const { feats, state } = featsOf(8, 40);
  expect([state.ticks, state.player.held === null]).toEqual([1200, false]);
  expect(feats.some(({ spin, backToBack }) => spin === 'full' && backToBack)).toBe(true);
});

test('it spins a T into a slot that no drop reaches', () => {
  const run = alone();
  const { player } = run.state;
  Object.assign(player.well, ['GGGG.GGGGG', 'GGG...GGGG', 'GGGG......']);
  bringIn(player, 'T');
  const rival = { ...rivalAt(8), mind: { ...rivalAt(8).mind, depth: 1, usesHold: false } };
  playWith(run, botFor(rival, 1), 30);
  expect([player.lines, player.attack]).toEqual([2, 4]);
});

test('a rival sees five previews and no more', () => {
  expect(positionOf(alone().state.player).pieces).toHaveLength(6);
});

test('while it waits for its thinking, play goes on and it presses nothing', async () => {
  const run = alone();
  let answer;
  const think = (...question) => new Promise((resolve) => (answer = () => resolve(choose(...question))));
  const bot = createRivalBot(rivalAt(5), think);
  expect(playWith(run, bot, 100).recording).toMatchObject({ ticks: 100, moves: [] });
  answer();
  await Promise.resolve();
  expect(playWith(run, bot, 20).state.player.placed).toBe(1);
});

test('a beginner beats the first rival, which opens the second; a loss opens nothing', () => {
  const profile = new Browser().profile(rulebook);
  const open = (rung) => {
    const [{ save }] = playMatch(rung, { mode: 'ladder', rung }, [learner(0.5, 0.2), rivalAt(rung)]);
    const { outcome, isRanked } = profile.finish(save, 'Ada');
    return [
      outcome.won,
      isRanked,
      stepsOpen(
        profile.awards,
        RIVALS.map(({ id }) => id),
      ),
    ];
  };
  expect([open(1), open(3)]).toEqual([
    [true, true, 2],
    [false, false, 2],
  ]);
  expect(profile.awards).toEqual({ pico: 1 });
});
