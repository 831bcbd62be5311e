import type { Text } from './en';

export const fr: Text = {
  title: 'Snow Rider 3D',
  tagline: 'Évitez les sapins. Attrapez les cadeaux.',
  hints: {
    keyboard: [
      ['left', 'right', 'tourner'],
      ['jump', 'sauter souches et pierres'],
    ],
    touch: [['Maintenez le doigt à gauche ou à droite pour tourner.'], ['Balayez vers le haut pour sauter.']],
    pad: [
      ['left', 'right', 'tourner'],
      ['jump', 'sauter souches et pierres'],
    ],
  },
  modes: {
    classic: { name: 'Classique', about: 'Un point par mètre, dix par cadeau.' },
    expedition: { name: 'Expédition', about: 'Tremplins, glace et nuit. Frôler multiplie le score.' },
  },
  actions: { left: 'À gauche', right: 'À droite', jump: 'Sauter' },
  won: 'Belle descente !',
  lost: 'Game Over',
  playAgain: 'Redémarrer',
  anonymous: 'Anonyme',

  slope: 'La pente',
  gifts: 'Cadeaux',
  distance: 'Distance',
  nearMisses: 'Frôlements',
  nearMiss: 'Frôlé !',
  farthest: 'Record de distance !',
  zones: {
    slope: 'La grande pente',
    forest: 'La forêt profonde',
    canyon: 'Le canyon bleu',
    village: 'Le village',
  },
  garage: 'Traîneaux et missions',
  missions: 'Missions à réussir en une descente',
  missionDone: 'Mission accomplie',
  allMissionsDone: 'Toutes les missions sont accomplies. Bravo !',
  goals: {
    distance: (goal) => `Parcourir ${goal} m`,
    gifts: (goal) => `Attraper ${goal} cadeaux`,
    hurdles: (goal) => (goal === 1 ? 'Sauter une souche ou une pierre' : `Sauter ${goal} obstacles`),
    nearMisses: (goal) => `Frôler ${goal} obstacles`,
    streak: (goal) => `Attraper ${goal} cadeaux sans en manquer un seul`,
    score: (goal) => `Marquer ${goal} points`,
    ramps: (goal) => `Prendre ${goal === 1 ? 'un tremplin' : `${goal} tremplins`} en Expédition`,
    multiplier: (goal) => `Atteindre ×${goal} en Expédition`,
  },
  sleds: ['Chêne', 'Lanterne', 'Renne', 'Bonbon', 'Glacier', 'Minuit', 'Aurore'],
  giftsGathered: (count) => `Cadeaux récoltés : ${count}`,
  price: (gifts) => `${gifts} cadeaux`,
  unlocked: (sled) => `Nouveau traîneau : ${sled} !`,
  noWebGl: 'Ce jeu a besoin de WebGL 2. Activez l’accélération matérielle, ou essayez un autre navigateur.',
  contextLost: 'L’affichage a été interrompu. Le jeu est en pause jusqu’à son retour.',
};
