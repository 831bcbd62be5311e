import { item } from '@arcade/sim';
import * as v from 'valibot';

export const waypointSchema = v.object({
  x: v.number(),
  z: v.number(),
  /** Something here spans the track, and must be jumped. */
  jump: v.boolean(),
});

export type Waypoint = v.InferOutput<typeof waypointSchema>;

/** Where the route, a line through its waypoints, is at a distance. */
export function routeX(route: readonly Waypoint[], z: number): number {
  let from = item(route, 0);
  for (const to of route) {
    if (to.z >= z) return to === from ? to.x : from.x + ((to.x - from.x) * (z - from.z)) / (to.z - from.z);
    from = to;
  }
  return from.x;
}
