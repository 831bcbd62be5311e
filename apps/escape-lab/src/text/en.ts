import type { GameText } from '@arcade/shell';
import { chapterEn } from './chapter-en';
import { protocolEn } from './protocol-en';

export const en = {
  title: 'Escape Lab',
  tagline: 'An abandoned cybernetics lab. Ten minutes to reset the central system and escape.',
  hints: {
    keyboard: [
      ['Click, or use Tab and the arrows'],
      ['Type letters and digits'],
      ['validate', 'to validate'],
    ],
    touch: [['Tap what you want to use'], ['Drag the cables']],
    pad: [['Direction pad to move'], ['A to press'], ['validate', 'to validate']],
  } as GameText['hints'],
  modes: {
    classic: { name: 'Classic', about: 'Three puzzles stand between you and the door.' },
    protocol: { name: 'Protocol', about: 'A new room every time: search it, and reason your way out.' },
    duo: {
      name: 'Duo',
      about: 'Two people, two devices. Each holds the other’s clues, so keep talking.',
      hints: {
        keyboard: [['Click, or use Tab and the arrows']],
        touch: [['Tap what you want to use']],
        pad: [['Direction pad to move'], ['A to press']],
      } as GameText['hints'],
    },
  },
  actions: { validate: 'Validate', erase: 'Erase', back: 'Back to the room' },
  won: 'You escaped!',
  lost: 'Time’s up!',
  playAgain: 'Play again',
  anonymous: 'Anonymous',

  locale: 'en-GB',
  reset: 'Reset',
  untimed: 'No time limit (unranked)',
  timeLeft: 'Time left',
  timeTaken: 'Time taken',
  lastMinute: 'One minute left!',
  sealed: 'The bolts slam home. The lab is sealed.',

  gates: { and: 'AND', or: 'OR', xor: 'XOR', not: 'NOT' },
  isTrue: 'TRUE',
  lamp: (lit: boolean): string => (lit ? 'lit' : 'dark'),
  display: 'Code typed',
  vials: 'Vials labelled',
  colours: { red: 'Red', blue: 'Blue', green: 'Green', yellow: 'Yellow', purple: 'Purple', cyan: 'Cyan' },
  slot: 'slot',
  cableHelp: 'Drag a cable, or select it and then its new slot.',
  cableHeld: (name: string) => `${name} in hand: choose its new slot.`,

  protocol: protocolEn,
  chapter: chapterEn,
  classic: {
    puzzle: 'Puzzle',
    solved: 'Puzzles solved',
    titles: ['Logic circuit', 'Number sequence', 'Wiring'],
    story: [
      'The door has locked behind you, and the lab is dark. Set the switches so that the equation is true.',
      'Circuit solved! The lights stutter on, and a keypad wakes by the door.',
      'Code accepted! Something stirs in the tanks. Put the cables in the order of the diagram.',
    ],
    clue: ['Look at the labels of the vials on ', 'the shelf: 7, 2, 4, 9, 1.'],
    wrongCode: 'Wrong code. Try again.',
    diagram: 'Wiring diagram, from top to bottom:',
    victory: 'Victory! The central system is reset. Its eye opens, and so does the door.',
  },
};

export type Text = typeof en;
