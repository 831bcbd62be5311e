import type { Part, PlannedPart } from '../descent/parts';
import type { Zone } from '../zones';

export interface Mountain {
  /** In metres a second. */
  cruise: number;
  /** A share of that on the first mountain's snow. */
  grip: number;
  /** The medals, of any grade, that open it. */
  price: number;
}

export const MOUNTAINS: readonly Mountain[] = [
  { cruise: 19, grip: 1, price: 0 },
  { cruise: 22, grip: 0.62, price: 8 },
  { cruise: 27, grip: 0.9, price: 18 },
];

export const COURSES_PER_MOUNTAIN = 6;

export interface Plan {
  mountain: number;
  zone: Zone;
  /** Of the light: 0 is day, 1 gold, 2 dusk and 3 night. */
  hour: number;
  /** From 0 to 1. */
  difficulty: number;
  parts: readonly PlannedPart[];
  /** Set between those parts, in turn, until the course is long enough. */
  filler: readonly Part[];
}

const plan = (
  zone: Zone,
  hour: number,
  parts: string,
  filler: string,
): Omit<Plan, 'mountain' | 'difficulty'> => ({
  zone,
  hour,
  parts: parts.split(' ') as PlannedPart[],
  filler: filler.split(' ') as Part[],
});

/** Released runs depend on these, and on every part that they use. */
export const COURSES: readonly Plan[] = [
  plan(
    'slope',
    0,
    'pads stumpWall ramp ramp bigAir* rail* magnet shield rocket nook* drop',
    'gates slalom gates ramp',
  ),
  plan('forest', 0, 'rail rail* ramp rail nook* rail rail* rail', 'slalom ramp thicket'),
  plan('slope', 0.8, 'crests drop crests ramp* crests nook* drop* crests', 'gates pads'),
  plan('forest', 1, 'fork ramp fork* rail fork* nook* fork', 'thicket ramp stumpWall'),
  plan('village', 0.4, 'ramp train rail* train* magnet nook* train', 'gates slalom'),
  plan(
    'forest',
    0.2,
    'ramp* nook* avalanche pads gates rail* drop shield avalanche slalom rocket',
    'ramp thicket',
  ),

  plan('glacier', 0, 'turns ramp* turns pads turns rail* nook* turns', 'slalom ramp iceField'),
  plan('glacier', 1.6, 'cave ramp* cave rail* nook* cave', 'ramp gates crevasse'),
  plan('canyon', 0.5, 'bridge ramp bridge* drop* rail bridge* bridge', 'ramp crevasse funnel'),
  plan('glacier', 0.9, 'drop drop* crests drop bigAir* drop nook* drop', 'crevasse gates'),
  plan('canyon', 0, 'magnet ramp* shield rail* rocket nook* magnet drop rocket', 'snowballs snowballs ramp'),
  plan('glacier', 2, 'turns cave bridge* fork* avalanche drop gates bigAir* rail', 'slalom'),

  plan('slope', 2, 'bigAir ramp bigAir* drop bigAir* rail bigAir* bigAir', 'pads gates'),
  plan('canyon', 2.6, 'gusts ramp* bridge* gusts rail* gusts bridge', 'ramp funnel'),
  plan('village', 3, 'train rail* train* fork* train rail train', 'gates stumpWall'),
  plan('forest', 3, 'rocket ramp* pads rocket rail* pads nook* rocket', 'thicket ramp'),
  plan(
    'canyon',
    2.2,
    'avalanche gates ramp* fork* avalanche turns drop bridge* avalanche pads slalom rail',
    'funnel',
  ),
  plan('glacier', 3, 'drop turns cave train* fork* avalanche gusts bridge* rail bigAir', 'crevasse'),
].map((each, index) => ({
  ...each,
  mountain: Math.floor(index / COURSES_PER_MOUNTAIN),
  difficulty: index / 22,
}));
