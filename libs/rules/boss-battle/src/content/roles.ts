/** In the order in which they act. */
export const ROLES = ['warrior', 'mage', 'archer'] as const;
export type Role = (typeof ROLES)[number];
