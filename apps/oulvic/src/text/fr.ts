import type { Text } from './en';

export const fr: Text = {
  title: 'Oulvic',
  tagline: 'Mangez quatre cerises pour sortir. Chacune lance les fantômes à vos trousses.',
  hints: {
    keyboard: [['up', 'left', 'down', 'right', 'se déplacer'], ['Les fantômes ne se mangent pas.']],
    touch: [['Glissez le doigt pour vous déplacer.'], ['Les fantômes ne se mangent pas.']],
    pad: [['up', 'left', 'down', 'right', 'se déplacer'], ['Les fantômes ne se mangent pas.']],
  },
  modes: {
    classic: { name: 'Classique', about: 'Trois vies, trois labyrinthes, toujours plus vite.' },
    frenzy: { name: 'Frénésie', about: 'Cinq minutes. La poursuite multiplie vos points.' },
  },
  actions: { up: 'Haut', left: 'Gauche', down: 'Bas', right: 'Droite' },
  won: 'Temps écoulé !',
  lost: 'Game Over',
  playAgain: 'Rejouer',
  anonymous: 'Anonyme',

  topTen: 'Classement',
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
  legend: { dot: 'Pastille', star: 'Étoile', cherry: 'Cerise', bars: 'Réservé aux fantômes' },
  instructions: {
    classic: 'Déplacez-vous avec les flèches ou du doigt. Quatre cerises terminent le niveau.',
    frenzy: 'En poursuite, chaque cerise et chaque fantôme semé augmente le multiplicateur.',
  },
  credits: 'D’après le jeu de Ludo et Syoul',
};
