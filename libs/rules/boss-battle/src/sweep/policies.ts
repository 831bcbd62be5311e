import { item } from '@arcade/sim';
import { firstStanding, forceOf, moveOf, stands, type Combat, type Foe } from '../combat/combat';
import { isAttack } from '../combat/foes';
import { waitOf, type Plan } from '../combat/orders';

export type Planner = (combat: Combat) => Plan;

function foeWithMost({ foes }: Combat, measure: (foe: Foe) => number): number {
  const measures = foes.map((foe) => (stands(foe) ? measure(foe) : -Infinity));
  return measures.indexOf(Math.max(...measures));
}

const AIMS: Record<string, (combat: Combat) => number> = {
  'the first foe': ({ foes }) => firstStanding(foes, 0),
  'the weakest': (combat) => foeWithMost(combat, ({ health }) => -health),
  'the hardest hitter': (combat) =>
    foeWithMost(combat, (foe) => (isAttack(moveOf(foe).kind) ? forceOf(combat, foe, moveOf(foe)) : 0)),
};

/** For each hero in turn, the actions in order of preference. Each takes the first that is ready. */
const HABITS: Record<string, number[][]> = {
  strike: [[0], [0], [0]],
  'first skills': [
    [1, 0],
    [1, 0],
    [1, 0],
  ],
  'second skills': [
    [2, 0],
    [2, 0],
    [2, 0],
  ],
  'any skill': [
    [2, 1, 0],
    [2, 1, 0],
    [2, 1, 0],
  ],
  'delay, shield and mark': [
    [2, 0],
    [2, 0],
    [1, 0],
  ],
  'taunt, delay and mark': [[2, 1, 0], [0], [1, 0]],
};

/** Players who follow a habit, and never look at what a plan would do. */
export const FIXED_POLICIES: [name: string, planner: Planner][] = Object.entries(HABITS).flatMap(
  ([habit, wishes]) =>
    Object.entries(AIMS).map(([aim, targetIn]): [string, Planner] => [
      `${habit}, at ${aim}`,
      (combat) =>
        combat.heroes.map((hero, place) => ({
          action: item(wishes, place).find((action) => waitOf(hero, action) === 0) ?? 0,
          target: targetIn(combat),
        })),
    ]),
);
