import type { GameText } from '@arcade/shell';

export const en = {
  title: 'Oulvic',
  tagline: 'Eat four cherries to escape. Each one sets the ghosts on you.',
  hints: {
    keyboard: [['up', 'left', 'down', 'right', 'move'], ['Ghosts can never be eaten.']],
    touch: [['Swipe anywhere to move.'], ['Ghosts can never be eaten.']],
    pad: [['up', 'left', 'down', 'right', 'move'], ['Ghosts can never be eaten.']],
  } as GameText['hints'],
  modes: {
    classic: { name: 'Classic', about: 'Three lives, three mazes, ever faster.' },
    frenzy: { name: 'Frenzy', about: 'Five minutes. Being hunted multiplies your points.' },
  },
  actions: { up: 'Up', left: 'Left', down: 'Down', right: 'Right' },
  won: 'Time’s up!',
  lost: 'Game Over',
  playAgain: 'Play again',
  anonymous: 'Anonyme',

  topTen: 'Top ten',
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
  legend: { dot: 'Dot', star: 'Star', cherry: 'Cherry', bars: 'Ghosts only' },
  instructions: {
    classic: 'Steer with the arrows or by swiping. Four cherries clear the level.',
    frenzy: 'In a hunt, each cherry and each ghost that you shake off raises the multiplier.',
  },
  credits: 'Based on the game by Ludo and Syoul',
};

export type Text = typeof en;
