import type { RiddleBook } from './riddle-book';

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
    ['The more you take from me, the bigger I grow. What am I?', 'a hole', 'pit', 'ditch'],
    ['I have teeth but never eat. One turn of me, and the door gives way. What am I?', 'a key'],
    ['I am dug up black, burn red and end up grey. What am I?', 'coal', 'charcoal'],
    ['Born of fire, I climb the chimney without wings and sting your eyes. What am I?', 'smoke'],
    ['Strike me on the head, and I sink into the wood and hold it fast. What am I?', 'a nail'],
    ['I eat iron without a mouth, and leave red crumbs. What am I?', 'rust', 'corrosion'],
    [
      'I have a tongue and a bronze skirt, and sing from a tower when pulled. What am I?',
      'a bell',
      'church bell',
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
    ['I am tall when young and short when old, and weep wax all my life. What am I?', 'a candle'],
    [
      'I have a bed but never sleep, and a mouth but never eat, and I run all day. What am I?',
      'a river',
      'stream',
    ],
    ['Each year I go up by one, and I never come down. What am I?', 'your age'],
    ['I have twelve children, and the second is the shortest. What am I?', 'a year', 'calendar'],
    ['Each spring I put on green, and each year I add a ring. What am I?', 'a tree'],
    ['I speak only after you do, and only your words. What am I?', 'an echo', 'echoes'],
    ['I carry my house wherever I go, and sign the slow road in silver. What am I?', 'a snail'],
  ],
  lilith: [
    ['I follow at your heels in the sun, and leave you in the dark. What am I?', 'a shadow'],
    ['Speak my name and you break me. What am I?', 'silence', 'quiet'],
    [
      'I grow full without eating, and shine all night with borrowed light. What am I?',
      'the moon',
      'full moon',
    ],
    [
      'I show you your own face, and broken I bring seven years of grief. What am I?',
      'a mirror',
      'looking glass',
    ],
    ['You see me only with your eyes shut, and lose me when you wake. What am I?', 'a dream', 'nightmare'],
    ['On eight legs I spin without a wheel, and my guests never leave. What am I?', 'a spider'],
    [
      'We come out at night in our thousands, unfetched, and by day are lost, unstolen. What are we?',
      'the stars',
    ],
    [
      'My maker does not want me, my buyer does not use me, my user never sees me. What am I?',
      'a coffin',
      'casket',
    ],
    ['I am a box with no hinge or lid, laid with gold inside. What am I?', 'an egg'],
    ['I fly with my hands, see with my ears, and sleep upside down. What am I?', 'a bat'],
  ],
};
