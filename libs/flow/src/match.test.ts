import { ALL_DEVICES } from '@arcade/input';
import { SteppedClock } from '@arcade/loop';
import { toyRun } from '@arcade/profile/testing';
import { replay, Run } from '@arcade/sim';
import { toy, TOY_SETUP } from '@arcade/sim/testing';
import { expect, test, vi } from 'vitest';
import { botSeat, deviceSeat, Match, recordedSeat } from './index';

const { rules } = toy;
const newRun = () => Run.start(rules, 1, TOY_SETUP);

function matchWith(other, speed) {
  const clock = new SteppedClock();
  const events = [];
  const stage = { react: (event, state) => events.push([event, state]), beforeTick: vi.fn(), draw: vi.fn() };
  const match = new Match({ rules, pace: 'frames', clock, stage }, [
    deviceSeat(newRun(), ALL_DEVICES),
    other,
  ]);
  match.start(vi.fn(), speed);
  clock.step(0);
  const frames = (count) => Array.from({ length: count }, () => clock.step(100));
  return { match, events, frames };
}

test('a person and a bot share one clock, and the match lasts until both have ended', () => {
  const bot = botSeat(newRun(), ({ sum }) => (sum < 20 ? 2 : 'stop'));
  const { match, events, frames } = matchWith(bot);
  frames(3);
  expect([match.send(7), match.send(7, 1), match.send(7, 2), match.send('stop')]).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect([match.seats.map(({ recording }) => recording.ticks), match.isOver]).toEqual([[3, 3], false]);
  expect(events.map(([event, state]) => [event, state === bot.state])).toEqual([
    [2, true],
    [4, true],
    [6, true],
    [7, false],
  ]);
  frames(20);
  expect([match.isOver, replay(rules, bot.recording).outcome.score]).toEqual([true, 20]);
});

test('a slower speed marks the person, and not the bot', () => {
  const { match } = matchWith(botSeat(newRun(), vi.fn()), 0.5);
  expect(match.seats.map(({ recording }) => recording.slowed)).toEqual([true, undefined]);
});

test('a ghost keeps step from where it joins, is silent, and holds up no match', () => {
  const ghost = recordedSeat(rules, toyRun(1, [1, 1, 1, 1, 1, 1, 'stop']).recording, 2);
  const { match, events, frames } = matchWith(ghost);
  frames(2);
  expect([ghost.state.sum, events, match.send(1, 1)]).toEqual([4, [], false]);
  match.send('stop');
  expect(match.isOver).toBe(true);
});

test('a damaged ghost stops where it is', () => {
  const ghost = recordedSeat(rules, {
    ...newRun().recording,
    ticks: 9,
    moves: [
      [0, 3],
      [1, 0],
      [2, 5],
    ],
  });
  matchWith(ghost).frames(5);
  expect([ghost.state.sum, ghost.state.sum]).toEqual([3, 3]);
});
