import { ROLES } from '../fight';
import { TOTALS } from '../tuning';

export interface Build {
  health: number[];
  attack: number[];
}

/** One hero at the ends of the sliders, with what is left split between the other two. */
const SHAPES = { champion: [70, 60], striker: [30, 60], wall: [70, 20], decoy: [30, 20] } as const;

export const BUILDS: Record<string, Build> = { even: { health: [50, 50, 50], attack: [40, 40, 40] } };
for (const star of ROLES) {
  for (const [shape, [health, attack]] of Object.entries(SHAPES)) {
    BUILDS[`${star} ${shape}`] = {
      health: ROLES.map((role) => (role === star ? health : (TOTALS.health - health) / 2)),
      attack: ROLES.map((role) => (role === star ? attack : (TOTALS.attack - attack) / 2)),
    };
  }
}
