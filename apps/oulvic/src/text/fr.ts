import type { Text } from './en';

export const fr: Text = {
  title: 'Oulvic',
  tagline: 'Une cerise lance les fantômes à vos trousses. Mangez-en quatre pour sortir.',
  hints: {
    keyboard: '{up}{left}{down}{right} bouger · Les fantômes ne se mangent pas.',
    touch: 'Balayez l’écran pour bouger. · Les fantômes ne se mangent pas.',
    pad: '{up}{left}{down}{right} bouger · Les fantômes ne se mangent pas.',
  },
  modes: {
    classic: { name: 'Classique', about: 'Trois vies, trois labyrinthes, toujours plus vite.' },
    frenzy: { name: 'Frénésie', about: 'Cinq minutes. La poursuite multiplie vos points.' },
  },
  actions: { up: 'Haut', left: 'Gauche', down: 'Bas', right: 'Droite' },
  won: 'Temps écoulé !',
  lost: 'Game Over',
  playAgain: 'Rejouer',

  maze: 'Le labyrinthe',
  score: 'Score',
  level: 'Niveau',
  lives: 'Vies',
  cherries: 'Cerises',
  time: 'Temps',
  status: {
    ready: 'Prêt !',
    play: 'Tout est calme',
    hunt: 'Poursuite !',
    dying: 'Attrapé !',
    cleared: 'Niveau réussi !',
    over: 'Game Over',
  },
  instructions:
    'Flèches ou balayages pour bouger. Pastille 10, étoile 15, cerise 100. Quatre cerises terminent le niveau ; chacune lance une poursuite.',
  credits: 'D’après le jeu de Ludo et Syoul',
};
