export const SITES = ['lab', 'greenhouse', 'observatory'] as const;

export type Site = (typeof SITES)[number];

/** Two things that open by hand, two that need a tool, and a wall with writing in UV ink. */
export const FURNITURE = {
  lab: { loose: ['locker', 'desk'], locked: ['toolbox', 'android'], wall: 'board' },
  greenhouse: { loose: ['pot', 'crate'], locked: ['vines', 'bud'], wall: 'pane' },
  observatory: { loose: ['globe', 'trunk'], locked: ['telescope', 'orrery'], wall: 'chart' },
} as const;

type Furniture = (typeof FURNITURE)[Site];
export type Prop = Furniture['loose' | 'locked'][number] | Furniture['wall'];

export const TOOLS = ['key', 'screwdriver', 'shears', 'can', 'lens', 'crank', 'lamp'] as const;

export type Tool = (typeof TOOLS)[number];

/** What each thing is opened with. */
export const TOOL_FOR: Record<Furniture['locked'][number] | Furniture['wall'], Tool> &
  Partial<Record<Prop, Tool>> = {
  toolbox: 'key',
  android: 'screwdriver',
  vines: 'shears',
  bud: 'can',
  telescope: 'lens',
  orrery: 'crank',
  board: 'lamp',
  pane: 'lamp',
  chart: 'lamp',
};

/** The lamp lights a wall one patch at a time. */
export const PATCHES = 6;

export function propsOf(site: Site): Prop[] {
  const { loose, locked, wall } = FURNITURE[site];
  return [...loose, ...locked, wall];
}

export const PROPS = SITES.flatMap(propsOf);

export function isProp(place: string): place is Prop {
  return PROPS.some((prop) => prop === place);
}
