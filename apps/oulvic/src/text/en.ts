export const en = {
  title: 'Oulvic',
  tagline: 'A cherry makes the ghosts hunt you. Eat four to get out.',
  hints: {
    keyboard: '{up}{left}{down}{right} move · Ghosts can never be eaten.',
    touch: 'Swipe anywhere to move. · Ghosts can never be eaten.',
    pad: '{up}{left}{down}{right} move · Ghosts can never be eaten.',
  },
  modes: {
    classic: { name: 'Classic', about: 'Three lives, three mazes, ever faster.' },
    frenzy: { name: 'Frenzy', about: 'Five minutes. Being hunted multiplies your points.' },
  },
  actions: { up: 'Up', left: 'Left', down: 'Down', right: 'Right' },
  won: 'Time’s up!',
  lost: 'Game Over',
  playAgain: 'Play again',

  maze: 'The maze',
  score: 'Score',
  level: 'Level',
  lives: 'Lives',
  cherries: 'Cherries',
  time: 'Time',
  status: {
    ready: 'Ready!',
    play: 'All quiet',
    hunt: 'Hunted!',
    dying: 'Caught!',
    cleared: 'Level cleared!',
    over: 'Game Over',
  },
  instructions:
    'Arrows or swipes to move. Dot 10, star 15, cherry 100. Four cherries clear the level, and each starts a hunt.',
  credits: 'After the game by Ludo and Syoul',
};

export type Text = typeof en;
