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
export const PERCENT = { attack: 120, defence: 50, rage: 125, critical: 150, element: 130 } as const;

/** The share of its health, in percent, at which a boss stops fighting and asks its riddle. */
export const RIDDLE_AT_PERCENT = 20;
export const RIDDLE_TRIES = 3;
export const RIDDLES_PER_BOSS = 3;
