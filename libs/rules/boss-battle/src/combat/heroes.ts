export const HERO_IDS = ['warrior', 'mage', 'archer', 'rogue', 'bard'] as const;
export type HeroId = (typeof HERO_IDS)[number];

/** `wait` is how many rounds pass before it can be used again. What each does is in `skills.ts`. */
export const SKILLS = {
  taunt: { wait: 1, isAimed: false, amount: 6 },
  delay: { wait: 3, isAimed: true, amount: 0 },
  swap: { wait: 1, isAimed: true, amount: 0 },
  shield: { wait: 2, isAimed: false, amount: 5 },
  mark: { wait: 2, isAimed: true, amount: 3 },
  volley: { wait: 2, isAimed: false, amount: 0 },
  trick: { wait: 3, isAimed: true, amount: 0 },
  venom: { wait: 3, isAimed: true, amount: 4 },
  encore: { wait: 1, isAimed: true, amount: 0 },
  echo: { wait: 1, isAimed: false, amount: 0 },
} as const;
export type Skill = keyof typeof SKILLS;

export const HEROES: Record<HeroId, { health: number; power: number; skills: readonly [Skill, Skill] }> = {
  warrior: { health: 36, power: 5, skills: ['taunt', 'delay'] },
  mage: { health: 24, power: 6, skills: ['swap', 'shield'] },
  archer: { health: 24, power: 5, skills: ['mark', 'volley'] },
  rogue: { health: 20, power: 4, skills: ['trick', 'venom'] },
  bard: { health: 28, power: 6, skills: ['encore', 'echo'] },
};

export const FIRST_PARTY: readonly HeroId[] = HERO_IDS.slice(0, 3);
