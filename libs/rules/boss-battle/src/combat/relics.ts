/** The relics of a family feed each other, so each family is a build. */
export const FAMILIES = {
  venom: ['fang', 'vial', 'censer', 'spore', 'leech', 'nettle', 'sickle'],
  bulwark: ['buckler', 'bastion', 'bramble', 'ram', 'plate', 'anvil'],
  tempo: ['sandglass', 'spark', 'whetstone', 'pendulum', 'bell', 'candle'],
  hunt: ['bugle', 'spyglass', 'axe', 'cleaver', 'trophy', 'net'],
  blood: ['fury', 'pact', 'grail', 'scar', 'phoenix', 'salve'],
} as const;

export type Family = keyof typeof FAMILIES;
export type Relic = (typeof FAMILIES)[Family][number];
export const FAMILY_IDS = Object.keys(FAMILIES) as Family[];
export const RELIC_IDS: readonly Relic[] = Object.values(FAMILIES).flat();

/** The figure in each relic's description, for those that have one. */
export const RELIC_AMOUNTS = {
  fang: 2,
  vial: 2,
  censer: 1,
  spore: 1,
  leech: 3,
  nettle: 2,
  sickle: 2,
  buckler: 3,
  bastion: 8,
  bramble: 4,
  ram: 1,
  plate: 6,
  anvil: 2,
  spark: 2,
  whetstone: 3,
  pendulum: 3,
  candle: 1,
  bugle: 3,
  axe: 20,
  trophy: 2,
  fury: 3,
  pact: 4,
  grail: 2,
  scar: 2,
  salve: 2,
} as const satisfies Partial<Record<Relic, number>>;

export function familyOf(relic: Relic): Family {
  return FAMILY_IDS.find((family) => (FAMILIES[family] as readonly Relic[]).includes(relic)) ?? 'blood';
}
