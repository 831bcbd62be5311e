import type { RiddleBook } from './riddles';

export const ENGLISH_RIDDLES: RiddleBook = {
  sauron: [
    ['Feed me wood and I live. Give me water and I die. What am I?', 'fire', 'flame', 'campfire', 'bonfire'],
    [
      'I have no top and no bottom, yet I hold flesh and bone, and bind two people for life. What am I?',
      'a ring',
      'wedding ring',
      'wedding band',
    ],
    [
      'I am a mountain with one mouth. I sleep for centuries, and wake up spitting. What am I?',
      'a volcano',
      'volcanoes',
    ],
  ],
  chronos: [
    [
      'I have two glass bellies and a narrow waist. Turn me over and I run again. What am I?',
      'an hourglass',
      'sandglass',
      'sand timer',
      'egg timer',
    ],
    ['I am always a day away, and lose my name when I arrive. What am I?', 'tomorrow', 'next day', 'morrow'],
    ['My hands go round my face all day, and never wash it. What am I?', 'a clock', 'watch', 'wristwatch'],
  ],
  lilith: [
    ['I follow at your heels in the sun, and leave you in the dark. What am I?', 'a shadow'],
    ['Speak my name and you break me. What am I?', 'silence', 'quiet'],
    [
      'I grow full without eating, and shine all night with borrowed light. What am I?',
      'the moon',
      'full moon',
    ],
  ],
};
