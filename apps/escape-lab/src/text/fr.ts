import type { Text } from './en';
import { chapterFr } from './chapter-fr';
import { protocolFr } from './protocol-fr';

export const fr: Text = {
  title: 'Escape Lab',
  tagline:
    'Un laboratoire de cybernétique abandonné. Dix minutes pour réinitialiser le système central et s’échapper.',
  hints: {
    keyboard: [
      ['Cliquez, ou utilisez Tab et les flèches'],
      ['Tapez lettres et chiffres'],
      ['validate', 'pour valider'],
    ],
    touch: [['Touchez les commandes'], ['Faites glisser les câbles']],
    pad: [['Croix directionnelle pour choisir'], ['A pour actionner'], ['validate', 'pour valider']],
  },
  modes: {
    classic: { name: 'Classique', about: 'Trois énigmes vous séparent de la sortie.' },
    protocol: { name: 'Protocole', about: 'Une nouvelle salle à chaque partie, à fouiller et à résoudre.' },
    duo: {
      name: 'Duo',
      about: 'À deux, sur deux appareils. Chacun détient les fiches de l’autre : parlez-vous.',
      hints: {
        keyboard: [['Cliquez, ou utilisez Tab et les flèches']],
        touch: [['Touchez les commandes']],
        pad: [['Croix directionnelle pour choisir'], ['A pour actionner']],
      },
    },
  },
  actions: { validate: 'Valider', erase: 'Effacer', back: 'Retour à la salle' },
  won: 'Vous voilà libre !',
  lost: 'Temps écoulé !',
  playAgain: 'Rejouer',
  anonymous: 'Anonyme',

  locale: 'fr',
  reset: 'Réinitialiser',
  untimed: 'Sans chrono (non classé)',
  timeLeft: 'Temps restant',
  timeTaken: 'Temps passé',
  lastMinute: 'Plus qu’une minute !',
  sealed: 'Les verrous claquent. Le laboratoire est scellé.',

  gates: { and: 'ET', or: 'OU', xor: 'OUX', not: 'NON' },
  isTrue: 'VRAI',
  lamp: (lit) => (lit ? 'allumé' : 'éteint'),
  display: 'Code saisi',
  vials: 'Flacons étiquetés',
  colours: { red: 'Rouge', blue: 'Bleu', green: 'Vert', yellow: 'Jaune', purple: 'Violet', cyan: 'Cyan' },
  slot: 'position',
  cableHelp: 'Faites glisser un câble, ou choisissez-le puis indiquez sa place.',
  cableHeld: (name) => `${name} en main : choisissez sa place.`,

  protocol: protocolFr,
  chapter: chapterFr,
  classic: {
    puzzle: 'Énigme',
    solved: 'Énigmes résolues',
    titles: ['Circuit logique', 'Séquence de chiffres', 'Puzzle de câblage'],
    story: [
      'La porte s’est verrouillée derrière vous, tout est noir. Réglez les interrupteurs pour satisfaire l’équation.',
      'Circuit résolu ! Les néons grésillent, un clavier s’éveille près de la porte.',
      'Code accepté ! Quelque chose remue dans les cuves. Rangez les câbles dans l’ordre du schéma.',
    ],
    // The view keeps the second part on one line.
    clue: ['Regardez les étiquettes des flacons sur ', "l'étagère : 7, 2, 4, 9, 1."],
    wrongCode: 'Code incorrect. Réessayez.',
    diagram: 'Schéma de câblage, de haut en bas :',
    victory: 'Victoire ! Le système central est réinitialisé. Son œil s’ouvre, et la porte aussi.',
  },
};
