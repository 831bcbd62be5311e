import { describe, expect, test } from 'vitest';
import { RIDDLES } from './content/riddles';
import { encountersOf } from './encounters';
import { isMeant } from './phrasing';
import { riddleAt } from './riddle';
import { rulebook } from './rulebook';
import { against, evenSetup, fightRounds } from './testing';

const idsIn = (language) =>
  Object.entries(RIDDLES[language]).flatMap(([boss, riddles]) =>
    riddles.map((_, index) => ({ language, boss, index })),
  );
const IDS = [...idsIn('en'), ...idsIn('fr')];
const idOf = (shown) => IDS.find((id) => riddleAt(id)[1] === shown);
const bare = (answer) => answer.replace(/^(an?|the|your|une?|les?|la|des|ton) |^l’/, '');

test.each([
  [
    'une ombre',
    [
      'notre ombre',
      'son ombre',
      'ma propre ombre',
      'our shadow',
      'lʼombre',
      'cʼest mon ombre',
      'l´ombre',
      'l’ombre d’un homme',
    ],
  ],
  [
    'le feu',
    [
      'un feu de camp',
      'je pense que c’est le feu',
      'un grand feu de bois',
      'euh... le feu, non ?',
      'ne serait-ce pas le feu ?',
      'fire',
    ],
  ],
  ['les étoiles', ['ce sont les étoiles', 'vous êtes des étoiles', 'les etoilles', 'the stars']],
  ['une chauve-souris', ['les chauves-souris', 'chauvesouris', 'une chauve-sourie']],
  ['un anneau', ['un anneau de mariage', 'une bague en or', 'un aneau']],
  ['demain', ['le jour suivant', 'le jour d’après', 'le lendemain, bien sûr']],
  ['l’année', ['un an', 'an', 'je dirais un an', 'une année']],
  ['a shadow', ['my own shadow', 'Iʼm a shadow', 'it must be your shadow, isn’t it?', 'shadwo', 'une ombre']],
  ['an hourglass', ['I think it’s an hourglass', 'hourglas', 'houreglass', 'un sablier']],
  ['a clock', ['une horloge', 'an alarm clock']],
  ['le cœur', ['my heart', 'notre coeur']],
])('"%s" is meant by %j', (shown, answers) => {
  expect(answers.filter((answer) => !isMeant(answer, idOf(shown)))).toEqual([]);
});

test.each([
  [
    'le feu',
    [
      'feu eau terre',
      'le feu, de l’eau',
      'feu ou eau',
      'pas le feu',
      'ce n’est pas le feu',
      'tout sauf le feu',
      'feu de fumée',
      'fou',
      'jeu',
      'la fumée du feu',
      'je pense',
    ],
  ],
  [
    'a shadow',
    [
      'not a shadow',
      'it isn’t a shadow',
      'no shadow',
      'shadow/ghost',
      'shadow ghost',
      'meadow',
      'anything but a shadow',
      'no, shadow or ghost',
    ],
  ],
  ['un sablier', ['un tablier', 'le sable']],
  ['a clock', ['a heart', 'une cloche']],
  ['le cœur', ['a clock']],
])('"%s" is not meant by %j', (shown, answers) => {
  expect(answers.filter((answer) => isMeant(answer, idOf(shown)))).toEqual([]);
});

describe.each(IDS.map((id) => [riddleAt(id)[1], id]))('the riddle of %s', (shown, id) => {
  const word = bare(shown);
  const twin = riddleAt({ ...id, language: id.language === 'en' ? 'fr' : 'en' })[1];
  const others = idsIn(id.language)
    .filter(({ boss, index }) => boss !== id.boss || index !== id.index)
    .flatMap((other) => riddleAt(other).slice(1));

  test('takes its answer as people phrase it', () => {
    const forms = [
      ...riddleAt(id).slice(1),
      ...[
        'our',
        'my own',
        'I think it’s the',
        'maybe a',
        'the answer is',
        'notre',
        'ma propre',
        'ce sont les',
        'je pense que cʼest un',
        'peut-être la',
      ].map((lead) => `${lead} ${word}`),
      `${shown}, of course!`,
      `${shown.toUpperCase()} je crois`,
      ...(['a clock', 'le cœur'].includes(shown) ? [] : [twin]),
      ...(/^\p{L}{7,}$/u.test(word)
        ? [
            word.slice(0, 3) + word.slice(4),
            word.slice(0, 3) + word.slice(2),
            word.slice(0, 2) + word[3] + word[2] + word.slice(4),
          ]
        : []),
    ];
    expect(forms.filter((form) => !isMeant(form, id))).toEqual([]);
  });

  test('refuses a denial, a list and every other riddle’s answer', () => {
    const forms = [
      `not ${shown}`,
      `ce n’est pas ${shown}`,
      ...[' ', ', ', ' or ', ' ou ', ' et '].flatMap((gap) => [
        `${shown}${gap}${others[0]}`,
        `turnip${gap}${shown}`,
      ]),
      ...others,
    ];
    expect(forms.filter((form) => isMeant(form, id))).toEqual([]);
  });
});

test('an answer that a released recording got wrong is still wrong there', () => {
  const phases = [undefined, true].map((isLenient) => {
    const run = against({ id: 'lilith', health: 248, maxHealth: 1000 }, evenSetup({ language: 'fr' }));
    run.state.riddle.index = 0;
    fightRounds(run, 1);
    run.apply({ type: 'answer', text: 'notre ombre', isLenient });
    return run.state.phase;
  });
  expect(phases).toEqual(['riddle', 'won']);
});

test('Legend draws the new riddles only if its set-up says so, and nothing else changes', () => {
  const drawn = (count) => Array.from({ length: 100 }, (_, seed) => encountersOf(seed, count)).flat();
  const riddlesOf = (encounters) => new Set(encounters.map(({ riddle }) => riddle)).size;
  const withoutRiddle = (encounter) => ({ ...encounter, riddle: 0 });
  expect([riddlesOf(drawn()), riddlesOf(drawn(20))]).toEqual([10, 20]);
  expect(drawn(20).map(withoutRiddle)).toEqual(drawn().map(withoutRiddle));
  expect(rulebook.termsOf(evenSetup({ mode: 'legend' })).riddles).toBe(10);
});
