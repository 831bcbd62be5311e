export const ELEMENTS = ['fire', 'earth', 'water'] as const;
export type Element = (typeof ELEMENTS)[number];

export const PREY: Record<Element, Element> = { fire: 'earth', earth: 'water', water: 'fire' };
