import { item } from '@arcade/sim';
import { isWon, stands, type Combat } from '../combat/combat';
import { isSameOrder, plansFor, type Plan } from '../combat/orders';
import { optionsIn, planOneRound } from '../combat/planner';
import { foresee } from '../combat/round';
import { LEVELS, PUZZLE_ROUNDS } from '../puzzle/levels';
import { drawPosition, fittedTo } from '../puzzle/position';
import { winningLines } from '../puzzle/proof';

const tyrantHealth = ({ foes }: Combat): number => item(foes, 0).health;

/** How many positions are followed from each round. A line that is missed costs only a draw that the proof rejects. */
const WIDTH = 150;

function promise(combat: Combat): number {
  const { poison, marked } = item(combat.foes, 0);
  return poison + 4 * marked - tyrantHealth(combat);
}

interface Reached {
  combat: Combat;
  line: Plan[];
  /** Another line gets here too. */
  isShared: boolean;
}

/** All of a position but the tyrant's health. */
function keyOf({ heroes, foes }: Combat): string {
  let key = '';
  for (const { health, power, block, edge, firstWait, secondWait } of heroes)
    key += String.fromCharCode(health, power, block, edge, firstWait, secondWait);
  for (const [place, { health, now, next, strength, poison, marked }] of foes.entries())
    key += String.fromCharCode(place && health, now, next, strength, poison, marked);
  return key;
}

/** The line that hurts the tyrant most, if it is alone in that. This only proposes a puzzle: `winningLines` proves it. */
function strongestLine(position: Combat): Plan[] | undefined {
  let front: Reached[] = [{ combat: position, line: [], isShared: false }];
  for (let round = 1; round <= PUZZLE_ROUNDS; round++) {
    const isLast = round === PUZZLE_ROUNDS;
    const reached = new Map<string, Reached>();
    for (const { combat, line, isShared } of front)
      for (const plan of plansFor(combat)) {
        const after = foresee(combat, plan);
        // In the last round the tyrant will fall before it moves.
        if (!isLast && !after.heroes.every(stands)) continue;
        const key = isLast ? '' : keyOf(after);
        const rival = reached.get(key);
        const lead = rival ? tyrantHealth(rival.combat) - tyrantHealth(after) : 1;
        if (lead > 0) reached.set(key, { combat: after, line: [...line, plan], isShared });
        else if (rival && lead === 0) rival.isShared = true;
      }
    front = [...reached.values()].sort((a, b) => promise(b.combat) - promise(a.combat)).slice(0, WIDTH);
  }
  return front[0]?.isShared === false ? front[0].line : undefined;
}

/** The first rounds that tempt: those that hurt the tyrant most with nobody falling, and the one that looks best overall. */
export function greedyPlans(position: Combat): Plan[] {
  const safe = optionsIn(position).filter(({ after }) => after.heroes.every(stands));
  const least = Math.min(...safe.map(({ after }) => tyrantHealth(after)));
  return [
    planOneRound(position),
    ...safe.filter(({ after }) => tyrantHealth(after) === least).map(({ plan }) => plan),
  ];
}

export function isGreedy(position: Combat, plan: Plan): boolean {
  return greedyPlans(position).some((greedy) =>
    position.heroes.every((hero, place) => isSameOrder(hero, item(greedy, place), item(plan, place))),
  );
}

/** The winning line of a draw, if that makes a good puzzle. */
export function solutionOfDraw(level: number, draw: number): Plan[] | undefined {
  const drawn = drawPosition(level, draw);
  const line = strongestLine(drawn);
  if (!line || line.flat().filter(({ action }) => action > 0).length < item(LEVELS, level).skills)
    return undefined;
  const position = fittedTo(drawn, line);
  if (isWon(position) || isGreedy(position, item(line, 0))) return undefined;
  return JSON.stringify(winningLines(position, 2)) === JSON.stringify([line]) ? line : undefined;
}
