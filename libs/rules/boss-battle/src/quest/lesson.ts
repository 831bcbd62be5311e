import { foeWith, isWon, openCombat, recruit, stands, type Move } from '../combat/combat';
import type { MoveKind } from '../combat/foes';
import { foresee } from '../combat/round';
import { questOf } from './rounds';
import type { Quest } from './state';

/** One a round: to aim, to taunt, and to swap. */
const STEPS = 3;
const NEVER = 9;
const move = (kind: MoveKind, amount = 0, target = 0): Move => ({ kind, amount, target });

/** Each round has one way through. A skill is ready only from the round that teaches it. */
export function startLesson(): Quest {
  const party = [
    { ...recruit('warrior'), firstWait: 1, secondWait: NEVER },
    { ...recruit('mage'), health: 7, firstWait: 2, secondWait: NEVER },
    { ...recruit('archer'), health: 9, firstWait: NEVER, secondWait: NEVER },
  ];
  const foes = [
    foeWith('golem', 31, [move('shell'), move('hit', 12, 2), move('sweep', 25), move('exposed')]),
    foeWith('imp', 16, [move('hit', 7, 1), move('hit', 4), move('exposed')]),
  ];
  return { ...questOf(openCombat(party, foes)), plan: [1, 0, 1].map((target) => ({ action: 0, target })) };
}

export function lessonStepOf({ saga, puzzle, phase, combat }: Quest): number | undefined {
  return saga || puzzle || phase !== 'fight' ? undefined : combat.round - 1;
}

/** The lesson does not go on until the plan does what its step asks. */
export function isLearnt({ combat, plan }: Quest): boolean {
  const after = foresee(combat, plan);
  return combat.round === STEPS ? isWon(after) : after.heroes.every(stands);
}
