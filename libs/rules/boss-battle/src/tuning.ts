/** What the three heroes share between them. */
export const TOTALS = { health: 150, attack: 120 } as const;

export const FULL_RAGE = 4;
export const STARTING_RESOURCE = { warrior: 0, mage: 7, archer: 6 } as const;
/** What a rest gives back to a hero who has too little to attack. */
export const REST_GAIN = { mage: 7, archer: 6 } as const;
export const MOST_RESOURCE = { warrior: FULL_RAGE, mage: 8, archer: 6 } as const;
export const ATTACK_COST = 2;
export const CRITICAL_ONE_IN = 4;

/** Everything that scales a blow, as a percentage of it. */
export const PERCENT = {
  attack: 120,
  defence: 50,
  guard: 50,
  rage: 125,
  critical: 150,
  element: 130,
  // The boss's moves.
  sweep: 60,
  charge: 200,
  exposed: 200,
  shell: 50,
  eye: 100,
  charm: 150,
  reversal: 50,
  // Relics.
  thorns: 200,
  horn: 250,
  tower: 75,
  lance: 200,
  crown: 160,
  ward: 75,
  feather: 200,
  snare: 60,
  volley: 180,
  barb: 50,
} as const;

/** The share of its health, in percent, at which a boss stops fighting and asks its riddle. */
export const RIDDLE_AT_PERCENT = 20;
export const RIDDLE_TRIES = 3;
export const LONGEST_ANSWER = 60;
/** `legend` is for a set-up that does not say how many to draw from. */
export const RIDDLES_PER_BOSS = { classic: 3, legend: 10, all: 20 } as const;

/** The damage in one round that cancels a charge. */
export const CHARGE_BROKEN_AT = 130;

export const CHALICE_HEALING = 8;

/** The share of its best possible damage that an even party needs to reach a riddle. */
export const DIFFICULTY_PERCENT = { easy: 80, normal: 90, hard: 95 } as const;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The share of their full health that each hero regains between fights, fallen or not. */
export const CAMP_HEALING_PERCENT = 90;

export const ROUNDS_ANNOUNCED = 3;
