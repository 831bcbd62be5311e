import { describe, expect, test } from 'vitest';
import { RIDDLES } from './content/riddles';
import { isRight } from './answers';
import { against, evenSetup, fightRounds } from './testing';

const say = (run, text) => run.apply({ type: 'answer', text });

/** At Lilith's second riddle, whose answer is silence. */
function atRiddle(language = 'en') {
  const run = against({ id: 'lilith', health: 248, maxHealth: 1000 }, evenSetup({ language }));
  run.state.riddle.index = 1;
  fightRounds(run, 1);
  return run;
}

describe('the riddle', () => {
  test.each([
    [248, ['strike', 'riddle']],
    [249, ['strike', 'strike', 'riddle']],
  ])('begins at the very blow that leaves 20%%: from %i of 1000, %j', (health, expected) => {
    const run = against({ health, maxHealth: 1000 });
    expect(fightRounds(run, 1)[0].map(({ type }) => type)).toEqual(expected);
    expect(run.apply({ type: 'fight' })).toBe(false);
  });

  test('is not asked by a boss that is killed outright', () => {
    const run = against({ health: 48, maxHealth: 100 });
    expect(fightRounds(run, 1)[0].map(({ type }) => type)).toEqual(['strike', 'slain']);
    expect(run.outcome.won).toBe(true);
  });

  test('cannot be answered before it is asked', () => {
    expect(say(against(), 'silence')).toBe(false);
  });

  test('is won on the third try', () => {
    const run = atRiddle();
    for (const text of ['noise', 'glass', 'silence']) say(run, text);
    // 2000 for the win, 1500 for health, 950 for 19 rounds saved, less 200 for two wrong answers.
    expect(run.outcome).toEqual({ won: true, score: 4250 });
  });

  test('wipes out the party after three wrong answers', () => {
    const run = atRiddle();
    for (const text of ['noise', 'glass', 'promise']) say(run, text);
    expect(run.outcome).toEqual({ won: false, score: 800 });
    expect(run.state.fight.heroes.map(({ health }) => health)).toEqual([0, 0, 0]);
  });

  test.each(['', '   ', '?!', 'the', 'A Noise!', 'noises', 'x'.repeat(61)])('%j costs no try', (text) => {
    const run = atRiddle();
    say(run, 'noise');
    expect(say(run, text)).toBe(false);
    expect(run.state.riddle.wrong).toEqual(['noise']);
  });

  test('is in the language of the run', () => {
    const [english, french] = [atRiddle('en'), atRiddle('fr')];
    for (const run of [english, french]) say(run, 'le silence');
    expect([english.state.phase, french.state.phase]).toEqual(['riddle', 'won']);
  });
});

describe('an answer', () => {
  const riddles = { en: ['', 'an hourglass', 'sand timer'], fr: ['', 'le cœur', 'écho'] };

  test.each([
    ['en', '  HOURGLASS! '],
    ['en', 'It’s the hour-glass.'],
    ['en', 'sandtimers'],
    ['en', 'ｈｏｕｒｇｌａｓｓ'],
    ['fr', 'COEUR'],
    ['fr', 'C’est mon Cœur !'],
    ['fr', "l'echo"],
    ['fr', 'lécho'],
    ['fr', 'un e\u0301cho'],
  ])('in %s, %j is right', (language, answer) => {
    expect(isRight(answer, riddles[language], language)).toBe(true);
  });

  test.each([
    ['en', 'glass'],
    ['en', 'not an hourglass'],
    ['en', 'clock hourglass sundial'],
    ['fr', 'rancœur'],
    ['fr', 'échographie'],
  ])('in %s, %j is wrong', (language, answer) => {
    expect(isRight(answer, riddles[language], language)).toBe(false);
  });

  test.each(['en', 'fr'])('in %s, fits one riddle alone, which does not give it away', (language) => {
    const all = Object.values(RIDDLES[language]).flat();
    expect(all).toHaveLength(60);
    for (const riddle of all) {
      const [question, ...answers] = riddle;
      for (const answer of answers)
        expect(all.filter((each) => isRight(answer, each, language))).toEqual([riddle]);
      expect(question.split(/[\s’]/).filter((word) => isRight(word, riddle, language))).toEqual([]);
    }
  });
});
