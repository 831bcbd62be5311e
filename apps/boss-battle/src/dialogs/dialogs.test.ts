import { describe, expect, test } from 'vitest';
import { duelRules } from '@arcade/boss-battle-rules/duel';
import { evenSetup, fightRounds } from '@arcade/boss-battle-rules/testing';
import { Run } from '@arcade/sim';
import { en } from '../text/en';
import { fr } from '../text/fr';
import { Asker, Quit } from './asker';
import { createHeroes } from './hero-creation';
import { playInDialogs } from './play';

/** Gives these replies in turn, and then null, as a browser that blocks dialogs does. */
function scripted(...replies) {
  const asked = [];
  const prompt = (question) => (asked.push(question), replies.shift() ?? null);
  const terminal = { prompt, alert: () => undefined, log: () => undefined };
  return { asked, terminal, asker: new Asker(terminal, en.dialogs) };
}

describe('a number', () => {
  test.each([
    ['', 'empty'],
    ['lots', 'not a number'],
    ['1e1', 'not a number'],
    ['0x10', 'not a number'],
    ['-5', 'negative'],
    ['2.5', 'whole number'],
    ['2,5', 'whole number'],
    ['1,000', 'at most 148'],
    ['1.000', 'at most 148'],
    ['1 000', 'at most 148'],
    ['1\u202f000', 'at most 148'],
    ['100,000', 'at most 148'],
    ['0', 'at least 1'],
    ['149', 'at most 148'],
    ['9'.repeat(400), 'at most 148'],
  ])('%j is explained, and asked again', (reply, explanation) => {
    const { asker, asked } = scripted(reply, '60');
    expect(asker.number('Health?', 1, 148, 50)).toBe(60);
    expect(asked[1]).toMatch(new RegExp(`${explanation}.*Health\\?`, 's'));
  });

  test.each([' 60 ', '+60', '060', '60.0', '６０'])('%j is 60', (reply) => {
    expect(scripted(reply).asker.number('Health?', 1, 148, 50)).toBe(60);
  });
});

describe('a choice', () => {
  const ask = (asker, text) => asker.choice('Stance?', ['attack', 'defence'], text.stances, 'attack');

  test.each(['2', ' 2. ', 'Défense', 'DEFENSE', '2. défense', 'defence'])('%j is defence', (reply) => {
    expect(ask(scripted(reply).asker, fr)).toBe('defence');
  });

  test.each(['', '0', '3', '-1', '1.5', '.1', 'att', 'attack defend'])('%j is asked again', (reply) => {
    const { asker, asked } = scripted(reply, 'defend');
    expect(ask(asker, en)).toBe('defence');
    expect(asked[1]).toMatch(/empty|not one of the choices/);
  });
});

test('a name is trimmed, and asked again if empty or too long', () => {
  const { asker, asked } = scripted('  ', 'x'.repeat(21), '  Zoé   李 ');
  expect(asker.name('Name?', '')).toBe('Zoé 李');
  expect(asked.slice(1)).toEqual([expect.stringContaining('empty'), expect.stringContaining('at most 20')]);
});

describe('Cancel', () => {
  test.each(['yes', ' OUI ', 'y', '', 'ok', 'ouais', 'yse', 'nothing', 'no problem', 'pourquoi pas'])(
    'then %j asks the question again',
    (reply) => {
      expect(scripted(null, reply, 'Ada').asker.name('Name?', '')).toBe('Ada');
    },
  );

  test.each(['no', ' NON ! ', 'n', 'non merci', 'No, thanks.', null])('then %j quits', (reply) => {
    expect(() => scripted(null, reply, 'Ada').asker.name('Name?', '')).toThrow(Quit);
  });

  test('by a browser that blocks dialogs ends the game after two prompts', () => {
    const { terminal, asked } = scripted();
    expect(playInDialogs(terminal, en, 'en', 1)).toBeUndefined();
    expect(asked).toHaveLength(2);
  });
});

test('creation keeps 1 health for each later hero, and gives the archer the rest', () => {
  const { asker } = scripted(
    'Ana',
    '149',
    '140',
    '100',
    '2',
    'Bo',
    '10',
    '9',
    '21',
    '15',
    '1',
    'Cy',
    '2',
    'water',
  );
  expect(createHeroes(asker, en, 'en')).toMatchObject({
    spell: 'water',
    party: [
      { name: 'Ana', health: 140, attack: 100, stance: 'defence' },
      { name: 'Bo', health: 9, attack: 15, stance: 'attack' },
      { name: 'Cy', health: 1, attack: 5, stance: 'defence' },
    ],
  });
});

describe('a saved fight', () => {
  function offer(...replies) {
    const run = Run.start(duelRules, 7, evenSetup());
    fightRounds(run, 2);
    const { terminal, asked } = scripted(...replies);
    const [told, rounds] = [[], []];
    const afterTurn = ({ state }) => rounds.push(state.fight.round);
    playInDialogs({ ...terminal, alert: (message) => told.push(message) }, en, 'en', 1, {
      saved: run.save,
      afterTurn,
    });
    return { asked, told, rounds };
  }

  test('is offered, and goes on from its round with no second arrival', () => {
    const { asked, told, rounds } = offer('Resume it', 'fight');
    expect(asked[0]).toContain('A fight is waiting: Chronos · Round 3');
    expect(told[0]).toContain('goes on, at round 3');
    expect(rounds).toEqual([4]);
  });

  test('can be passed over for a new one', () => {
    expect(offer('2').asked[1]).toContain('Warrior: what name?');
  });
});
