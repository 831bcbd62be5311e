export const BOSS_IDS = ['sauron', 'chronos', 'lilith'] as const;
export type BossId = (typeof BOSS_IDS)[number];

export const BOSSES: Record<BossId, { name: string; health: number; attack: number }> = {
  sauron: { name: 'Sauron', health: 1150, attack: 24 },
  chronos: { name: 'Chronos', health: 1600, attack: 16 },
  lilith: { name: 'Lilith', health: 800, attack: 45 },
};
