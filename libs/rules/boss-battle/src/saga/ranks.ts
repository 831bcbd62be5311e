/** Rank 0 is the first. Each later one adds the next of these to all before it. */
export const HARDSHIPS = [
  'toughMinions',
  'toughTyrants',
  'coldCamps',
  'fierceElites',
  'earlyFury',
  'wounded',
  'fewerRelics',
  'fierceTyrants',
  'noRespite',
  'fierceMinions',
] as const;
export type Hardship = (typeof HARDSHIPS)[number];

export const TOP_RANK = HARDSHIPS.length;

export function suffers(rank: number, hardship: Hardship): boolean {
  return HARDSHIPS.indexOf(hardship) < rank;
}
