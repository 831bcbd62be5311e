export interface SledStyle {
  /** Gifts to gather, over all runs. */
  price: number;
  planks: readonly [number, number];
  runners: number;
  rivets: number;
  ornament: 'none' | 'lantern' | 'antlers' | 'fins' | 'tree' | 'star';
}

/** They differ in looks alone. */
export const SLEDS: readonly [SledStyle, ...SledStyle[]] = [
  { price: 0, planks: [0xc98b4b, 0xb6773c], runners: 0x6b4326, rivets: 0xdfe8f2, ornament: 'none' },
  { price: 40, planks: [0x2f8f6b, 0xf3ead2], runners: 0x7a4c2a, rivets: 0xdfe8f2, ornament: 'lantern' },
  { price: 150, planks: [0x7a4a2c, 0x94603a], runners: 0x40281a, rivets: 0xdfe8f2, ornament: 'antlers' },
  { price: 350, planks: [0xff8fb8, 0xffffff], runners: 0x2fb597, rivets: 0x2fb597, ornament: 'tree' },
  { price: 700, planks: [0x39c2f2, 0x9fe6ff], runners: 0x1c5fa8, rivets: 0xffffff, ornament: 'fins' },
  { price: 1200, planks: [0x2b2a6b, 0x4a3f9e], runners: 0xb9c6dc, rivets: 0xffffff, ornament: 'star' },
  { price: 2000, planks: [0x23262e, 0x7cf0b0], runners: 0x23262e, rivets: 0x7cf0b0, ornament: 'fins' },
];
