import type { GameText } from '@arcade/shell';
import type { Move } from '@arcade/boss-battle-rules/content/moves';
import type { Relic } from '@arcade/boss-battle-rules/content/relics';
import { questEn, type Entry } from './quest-en';

type MoveEntry = [name: string, effect: (damage: { n: number; limit: number }) => string];

/** Who and what a line of the story is about. */
export interface Cast {
  boss: string;
  hero: string;
  survivor: string;
  n: number;
}

const questKeys: GameText['hints']['keyboard'] = [
  ['warrior', 'mage', 'archer', 'change what a hero does'],
  ['firstAim', 'secondAim', 'thirdAim', 'change their target'],
];
const questHints: GameText['hints'] = {
  keyboard: [...questKeys, ['Enter to fight']],
  touch: [['In a fight, pick each hero’s action and target, then tap Fight.']],
  pad: [...questKeys, ['A to fight']],
};

export const en = {
  title: 'Boss Battle',
  tagline: 'Three heroes. One tyrant. One last riddle.',
  hints: {
    keyboard: [['warrior', 'mage', 'archer', 'change what a hero does'], ['Enter to fight, again to skip']],
    touch: [['Pick what each hero does, then tap Fight.']],
    pad: [['warrior', 'mage', 'archer', 'change what a hero does'], ['A to fight, again to skip']],
  } as GameText['hints'],
  modes: {
    classic: { name: 'Classic', about: 'One fight, against a boss drawn by lot.' },
    legend: { name: 'Legend', about: 'All three bosses. You see their moves coming: outplay them.' },
    saga: {
      name: 'Saga',
      about: 'Ten stops, foes in packs, and relics to build on. About 25 minutes.',
      hints: questHints,
    },
    puzzle: { name: 'Puzzle', about: 'Win in three rounds. There is exactly one way.', hints: questHints },
    lesson: { name: 'Lesson', about: 'Learn to read a fight, in three rounds.', hints: questHints },
  },
  actions: {
    warrior: 'First hero’s stance or action',
    mage: 'Second hero’s stance or action',
    archer: 'Third hero’s stance or action',
    firstAim: 'First hero’s target',
    secondAim: 'Second hero’s target',
    thirdAim: 'Third hero’s target',
  },
  lesson: [
    {
      goal: 'Foes show their moves. The imp will fell Ysolde: have all three strike it first.',
      how: {
        touch: [['Tap Ysolde, then the imp, then Fight.']],
        keyboard: [['secondAim', 'aims Ysolde, or click her and the imp. Then Fight.']],
        pad: [['secondAim', 'aims Ysolde. Then Fight.']],
      },
    },
    {
      goal: 'The golem will fell Sylve. Brann can draw the blow.',
      how: {
        touch: [['Tap Taunt, and watch the preview change.']],
        keyboard: [['warrior', 'or a click picks Taunt. Watch the preview change.']],
        pad: [['warrior', 'picks Taunt. Watch the preview change.']],
      },
    },
    {
      goal: 'A sweep is coming, and then the golem is exposed. Exchange the two, and win.',
      how: {
        touch: [['Tap Swap.']],
        keyboard: [['mage', 'or a click picks Swap.']],
        pad: [['mage', 'picks Swap.']],
      },
    },
  ] as GameText['lesson'],
  quest: questEn,
  won: 'Victory!',
  lost: 'Defeat',
  playAgain: 'Fight again',
  anonymous: 'Anonymous',

  roles: { warrior: 'Warrior', mage: 'Mage', archer: 'Archer' },
  resources: { warrior: 'Rage', mage: 'Mana', archer: 'Arrows' },
  stances: { attack: 'Attack', defence: 'Defend', guard: 'Guard' },
  stats: { health: 'Health', attack: 'Attack' },
  elements: { fire: 'Fire', earth: 'Earth', water: 'Water' },
  factors: {
    attack: 'Stance',
    defence: 'Defence',
    rage: 'Rage',
    critical: 'Critical',
    element: 'Element',
    guard: 'Guard',
  },
  talents: {
    warrior: 'Gains 1 rage a round. At 4, strikes 25% harder.',
    mage: 'A spell costs 2 mana. Fire beats earth, earth water, water fire: +30%.',
    archer: 'A shot costs 2 arrows. One in four is critical: +50%.',
  },
  stanceRules: 'Attack deals 20% more. Defend takes half, and still strikes.',
  raiseParty: 'Raise your party',
  budget: ({ attack, health }: { attack: number; health: number }) =>
    `${health} health and ${attack} attack to share.`,
  parties: {
    even: ['The Companions', 'Equal shares. A fair match for any boss.'],
    wall: ['The Wall', 'A warrior who takes the blows, before two who deal them.'],
    storm: ['The Storm', 'All the power in one spell, and two to guard it.'],
  } satisfies Record<string, Entry>,
  ownParty: 'Your own party',
  customise: 'Customise',
  readyMade: 'Ready-made parties',
  longName: ({ name }: { name: string }) => `Too long: this hero will be “${name}”.`,
  name: 'Name',
  element: 'Element',
  round: ({ n }: { n: number }) => `Round ${n}`,
  resumed: ({ boss, n }: { boss: string; n: number }) => `The fight with ${boss} goes on, at round ${n}.`,
  lastRound: 'Last round',
  healthLeft: 'Party’s health',
  fight: 'Fight!',
  fightAndLose: (names: string[]) => `Fight! ${names.join(', ')} will fall`,
  willFall: 'Will fall',
  heals: ({ n }: { n: number }) => `heals ${n}`,
  skip: 'Skip',
  fallen: 'Fallen',
  percent: ({ n }: { n: number }) => `${n}%`,
  pace: 'Animation speed',
  answer: 'Answer',
  yourAnswer: 'Your answer',
  tries: ({ n }: { n: number }) => `Tries left: ${n}`,
  solution: ({ answer }: { answer: string }) => `The answer was “${answer}”.`,
  slips: {
    empty: 'Give an answer. That cost no try.',
    repeated: 'You have said that already. That cost no try.',
    tooLong: 'A word or two will do. That cost no try.',
  },

  guardRules: 'Guard takes half and does not strike: the warrior covers the target, the others reload.',
  difficulty: 'Difficulty',
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  intents: 'The boss’s next moves',
  everyone: 'Everyone',
  after: 'after this round:',
  broken: 'Charge broken!',
  finishes: 'This round ends it!',
  doomed: 'As it stands, the party cannot win this fight.',
  rested: 'A night’s rest:',
  takeRelic: 'Take one relic',
  lastChance: ({ n }: { n: number }) => `Round ${n} was the last from which you could have won.`,
  riddleMissed: 'The fight was won, but the riddle was not. Go back a round to hear it again.',
  noChance: 'This party could not have won this fight.',
  rewind: ({ n }: { n: number }) => `Rewind to round ${n}`,
  offTheBoards: 'A rewound run stays off the boards.',
  yield: 'Accept defeat',
  epilogue: 'Three tyrants lie fallen. The bards will need a longer song.',

  /** A name, and what it does. */
  moves: {
    hit: ['Hit', ({ n }) => `Hits one hero for ${n}.`],
    sweep: ['Sweep', ({ n }) => `Hits every hero for ${n}.`],
    charge: ['Charge', ({ limit, n }) => `Hits for ${n}, unless you deal ${limit} this round.`],
    exposed: ['Exposed', () => 'Takes double damage, and does not strike.'],
    shell: ['Shell', () => 'Takes half damage, and does not strike.'],
    eye: ['The Eye', ({ n }) => `Burns for ${n} through Defend, but misses a hero on Guard.`],
    reversal: [
      'Backflow',
      ({ n }) => `Time runs back: your blows heal him, at half strength. Then hits for ${n}.`,
    ],
    charm: [
      'Charm',
      () => 'A target who strikes also stabs the next hero, or themselves if alone, through Defend.',
    ],
  } as Record<Move, MoveEntry>,
  relics: {
    thorns: ['Thorn mail', 'Guard strikes back double when the boss attacks.'],
    horn: ['War horn', 'A blow at full rage deals another +150%.'],
    tower: ['Tower shield', 'Guard takes another 25% less.'],
    maul: ['Great maul', 'Blows count double against a charge.'],
    lance: ['Sun lance', 'Spells deal double to a shell, not half.'],
    crown: ['Star crown', 'A spell cast with 7 mana or more deals +60%.'],
    ward: ['Ward stone', 'Guard spares the other two 25% of any blow.'],
    chalice: ['Chalice', 'A spell on an exposed boss heals everyone by 8.'],
    feather: ['Hawk feather', 'Criticals are doubled.'],
    snare: ['Snare', 'Guard breaks a charge, and deals 60% of a shot.'],
    volley: ['Twin string', 'Attack spends 4 arrows, if it can, for +80%.'],
    barb: ['Barb', 'A critical halves the boss’s blow.'],
  } satisfies Record<Relic, Entry>,

  /** Where there are several lines, the round picks one. */
  story: {
    warrior: [
      ({ boss, hero, n }: Cast) => `${hero} charges in and hews ${boss} for ${n}.`,
      ({ hero, n }: Cast) => `${hero}’s blade bites deep: ${n} damage.`,
      ({ hero, n }: Cast) => `Steel rings as ${hero} deals ${n}.`,
    ],
    mage: [
      ({ boss, hero, n }: Cast) => `${hero} hurls a spell at ${boss} for ${n}.`,
      ({ hero, n }: Cast) => `A word from ${hero}, and the air bursts: ${n} damage.`,
      ({ hero, n }: Cast) => `${hero}’s staff flares, and deals ${n}.`,
    ],
    archer: [
      ({ boss, hero, n }: Cast) => `${hero} lets fly at ${boss} for ${n}.`,
      ({ hero, n }: Cast) => `Two arrows from ${hero} strike home: ${n} damage.`,
      ({ hero, n }: Cast) => `${hero} draws, breathes out, and deals ${n}.`,
    ],
    rage: [
      ({ hero, n }: Cast) => `${hero} roars, and rage drives the blow: ${n}!`,
      ({ hero, n }: Cast) => `Blind with rage, ${hero} deals ${n}!`,
    ],
    element: [
      ({ boss, hero, n }: Cast) => `${hero}’s element overwhelms ${boss}: ${n}!`,
      ({ boss, hero, n }: Cast) => `${boss} recoils from ${hero}’s element: ${n}!`,
    ],
    critical: [
      ({ hero, n }: Cast) => `Critical! ${hero} finds the weak spot: ${n}!`,
      ({ hero, n }: Cast) => `A perfect shot from ${hero}: critical, ${n}!`,
    ],
    defence: [
      ({ hero, n }: Cast) => `${hero} braces, and takes only ${n}.`,
      ({ hero, n }: Cast) => `${hero} turns half the blow aside, and takes ${n}.`,
    ],
    reload: {
      mage: ({ hero, n }: Cast) => `${hero} meditates, and regains ${n} mana.`,
      archer: ({ hero, n }: Cast) => `${hero} refills the quiver: +${n}.`,
    },
    fall: [
      ({ hero }: Cast) => `${hero} falls, and does not rise.`,
      ({ hero }: Cast) => `${hero} sinks to the ground.`,
    ],
    cover: ({ hero }: Cast) => `${hero} steps in front, shield raised.`,
    ready: ({ hero }: Cast) => `${hero} takes cover.`,
    unseen: ({ hero }: Cast) => `The Eye passes over ${hero}, and sees nothing.`,
    broken: ({ boss }: Cast) => `${boss} staggers, and the charge is broken!`,
    reversal: ({ boss, hero, n }: Cast) => `${hero}’s blow runs backwards: ${boss} regains ${n}.`,
    noEffect: ({ boss, hero }: Cast) => `${hero}’s blow runs backwards, but ${boss} has no wound to heal.`,
    selfCharm: ({ hero, n }: Cast) => `Charmed and alone, ${hero} turns the blade inward: ${n} damage.`,
    charm: ({ hero, n }: Cast) => `A charmed friend turns on ${hero}: ${n} damage.`,
    heal: ({ hero, n }: Cast) => `${hero}’s chalice overflows: up to ${n} health for all.`,
    rewind: 'The hours run back. Once more, then.',
    nearDeath: ({ hero }: Cast) => `${hero} can barely stand.`,
    lastHero: ({ survivor }: Cast) => `${survivor} fights on alone.`,
  },

  bosses: {
    sauron: {
      epithet: 'the Forge King',
      road: 'Ash falls on the camp all night. Beyond the ridge, Sauron is forging three new chains.',
      arrival: 'The furnaces roar, and Sauron lifts his hammer. “More ore for my fire.”',
      wound: [
        ({ hero, n }: Cast) => `Sauron’s hammer falls on ${hero}: ${n} damage.`,
        ({ hero, n }: Cast) => `Molten iron rains on ${hero}: ${n} damage.`,
      ],
      halfway: ({ boss }: Cast) => `${boss} reels: “You have dented my work. I shall melt you slowly.”`,
      riddle: 'Sauron’s fire gutters. “Strong arms. Now let us test the head.”',
      wrong: '“Slag. Try again.”',
      beaten: 'The furnace goes cold, and Sauron crumbles into rust.',
      triumph: 'Sauron feeds three more names to the fire.',
    },
    chronos: {
      epithet: 'Eater of Hours',
      road: 'The campfire burns backwards, and dawn will not come. Chronos has noticed you.',
      arrival: 'Every clock stops, and Chronos opens his eyes. “You are late. I have seen how this ends.”',
      wound: [
        ({ hero, n }: Cast) => `Chronos swings his blades at ${hero}: ${n} damage.`,
        ({ hero, n }: Cast) => `${hero} ages ten years in a breath: ${n} damage.`,
      ],
      halfway: ({ boss }: Cast) => `${boss} reels: “Half my sand is spent. This was not written.”`,
      riddle: 'Chronos holds back his last grain. “One question, while there is time.”',
      wrong: '“No. Tick, tock.”',
      beaten: 'The glass cracks, Chronos scatters, and the hours flow again.',
      triumph: 'Chronos turns the glass. The heroes were never born.',
    },
    lilith: {
      epithet: 'Queen of Night',
      road: 'The same lullaby haunts all three sleepers. It leads into Lilith’s wood.',
      arrival: 'Wings blot out the stars, and Lilith smiles. “Guests! Do stay for ever.”',
      wound: [
        ({ hero, n }: Cast) => `Lilith’s talons rake ${hero}: ${n} damage.`,
        ({ hero, n }: Cast) => `Lilith whispers, and thorns seize ${hero}: ${n} damage.`,
      ],
      halfway: ({ boss }: Cast) => `${boss} reels: “My feathers! And I was being so gentle.”`,
      riddle: 'Lilith folds her wings. “Enough, my darlings. Let us play a game.”',
      wrong: '“Sweet, but no.”',
      beaten: 'Lilith comes apart in feathers, and dawn breaks at last.',
      triumph: 'Lilith sings the heroes to a sleep with no morning.',
    },
  },

  dialogs: {
    play: 'Play in pop-up dialogs',
    welcome: 'A shadow lies over the realm. Three heroes answer the call.',
    name: ({ role }: { role: string }) => `${role}: what name?`,
    points: ({
      hero,
      left,
      max,
      min,
      stat,
    }: {
      hero: string;
      left: number;
      max: number;
      min: number;
      stat: string;
    }) => `${hero}: how much ${stat}? From ${min} to ${max}; ${left} left to share.`,
    stats: { health: 'health', attack: 'attack' },
    rest: ({ hero, left, stat }: { hero: string; left: number; stat: string }) =>
      `${hero} gets the remaining ${stat}: ${left}.`,
    stance: ({ hero }: { hero: string }) => `${hero}: which stance?`,
    element: ({ hero }: { hero: string }) => `${hero}: which element?`,
    next: 'What now?',
    keep: 'Fight',
    change: 'Change stances',
    carryOn: 'Continue? (yes / no)',
    saved: ({ fight }: { fight: string }) => `A fight is waiting: ${fight}.`,
    resume: 'Resume it',
    anew: 'New fight',
    empty: 'The answer is empty.',
    notAChoice: 'That is not one of the choices. Type its word or its number.',
    notANumber: 'That is not a number. Type it in digits.',
    negative: 'It cannot be negative.',
    fractional: 'It must be a whole number.',
    tooLow: ({ min }: { min: number }) => `That is too little: at least ${min}.`,
    tooHigh: ({ max }: { max: number }) => `That is too much: at most ${max}.`,
    longName: ({ max }: { max: number }) => `That name is too long: at most ${max} characters.`,
    score: ({ n }: { n: number }) => `Score: ${n}`,
    farewell: 'The heroes turn back. The battle can wait.',
  },
};

export type Text = typeof en;
