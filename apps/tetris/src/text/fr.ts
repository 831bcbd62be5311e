import type { Text } from './en';

export const fr: Text = {
  title: 'Tetris',
  tagline: 'Complétez les lignes sans atteindre le haut.',
  hints: {
    keyboard:
      '{left}{right} déplacer · {cw}{ccw} tourner · {soft} descendre · {drop} lâcher · {hold} réserve',
    touch:
      'Glissez pour déplacer, touchez pour tourner. Un geste vif vers le bas lâche la pièce, vers le haut la réserve.',
    pad: '{left}{right} déplacer · {cw}{ccw} tourner · {soft} descendre · {drop} lâcher · {hold} réserve',
  },
  modes: {
    classic: {
      name: 'Classique',
      about: 'Tenez le plus longtemps possible. Tout accélère toutes les dix lignes.',
    },
  },
  actions: {
    left: 'Gauche',
    right: 'Droite',
    cw: 'Rotation horaire',
    ccw: 'Rotation antihoraire',
    half: 'Demi-tour',
    soft: 'Descendre',
    drop: 'Lâcher',
    hold: 'Réserve',
  },
  won: 'Bien joué !',
  lost: 'Game Over',
  playAgain: 'Rejouer',

  score: 'Score',
  level: 'Niveau',
  lines: 'Lignes',
  next: 'Suivante',
  hold: 'Réserve',
  well: 'La grille',
  danger: 'Danger',
  clears: ['', 'Simple', 'Double', 'Triple', 'Tetris'],
  spins: { none: '', mini: 'Mini T-spin', full: 'T-spin' },
  backToBack: 'Coup sur coup',
  combo: 'Combo',
  perfect: 'Grille vide',

  startLevel: 'Niveau de départ',
  keys: 'Touches',
  presets: { classic: 'Standard', modern: 'Modernes' },
  theme: 'Thème',
  themes: { light: 'Clair', dark: 'Sombre' },
  switchTheme: 'Basculer entre clair et sombre',
  patterns: 'Motifs sur les blocs',
  ghost: 'Pièce fantôme',
  touchButtons: 'Boutons tactiles',
  das: 'Délai de répétition (DAS)',
  arr: 'Cadence de répétition (ARR)',
  softDrop: 'Vitesse de descente',
};
