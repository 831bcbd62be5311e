import { identityOf } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Browser, toyRun } from './testing';

const RACE = { setup: { mode: 'race', level: 1 } };
let lastId = 0;

const runOf = (score, marks) => toyRun(++lastId, [score, 'stop'], marks);
const from = (sender, score, marks) => runOf(score, { sender, ...marks }).recording;
const playAgainst = (profile, rival, score, marks) =>
  profile.finish({ ...runOf(score, marks), rival }, 'Anonymous');

test.each([
  ['a higher score', 11, {}, 'won'],
  ['a lower score', 9, {}, 'lost'],
  ['the same score', 10, {}, 'tied'],
  ['a lower time', 9, RACE, 'won'],
  ['a higher score that enters no board', 13, {}, 'lost'],
])('%s: %i against 10', (_name, score, marks, result) => {
  const profile = new Browser().profile(toy);
  playAgainst(profile, from('Zoé', 10, marks), score, marks);
  expect(profile.results.duels.tally('Zoé')).toEqual({ won: 0, lost: 0, tied: 0, [result]: 1 });
});

test('a challenge counts once, at its best try, and for its friend however the name is typed', () => {
  const profile = new Browser().profile(toy);
  const rival = from('Zoé', 10);
  for (const score of [5, 20, 7]) playAgainst(profile, rival, score);
  playAgainst(profile, from('ZOE', 10), 1);
  playAgainst(profile, from('Bo', 10), 10);
  expect(profile.results.duels.tally('zoe')).toEqual({ won: 1, lost: 1, tied: 0 });
});

test("practice, a slowed run and the player's own link are no duel", () => {
  const profile = new Browser().profile(toy);
  const own = profile.finish(runOf(10), 'Anonymous').run.recording;
  playAgainst(profile, { ...own, sender: 'Me' }, 20);
  playAgainst(profile, from('Zoé', 10), 20, { practice: true });
  playAgainst(profile, from('Zoé', 10), 20, { slowed: true });
  playAgainst(profile, from('Zoé', 10, { slowed: true }), 5);
  expect(profile.results.duels.all()).toEqual([]);
});

test("a friend's answer counts once for the sender too, and an answer to someone else does not", () => {
  const profile = new Browser().profile(toy);
  const own = profile.finish(runOf(10), 'Anonymous').run.recording;
  const answer = from('Zoé', 12, { answers: identityOf(own) });
  const answered = [answer, answer, from('Zoé', 12, { answers: 'points-1-zz' })].map((each) =>
    profile.results.noteAnswer(each, 12),
  );
  expect(answered).toEqual([10, 10, undefined]);
  expect(profile.results.duels.tally('Zoé')).toEqual({ won: 0, lost: 1, tied: 0 });
});
