import type { Emit } from '@arcade/sim';
import type { Tier } from './commands';
import { solvingOrder } from './content/deductions';
import type { Kind } from './content/devices';
import type { LabEvent } from './events';
import { spend, ticksLeft } from './timer';
import { HINT_SECONDS, TICKS_PER_SECOND } from './tuning';
import { hasPlaced, MOST_HINTS, type Hint, type Visit } from './visit';

/** The next thing to do in order to find a clue. */
export type Errand = Required<Pick<Hint, 'thing'>> & Pick<Hint, 'tool'>;

/** Nobody pays with time that they do not have. */
export function canAfford({ timer, hints }: Visit, tier: Tier): boolean {
  return hints.length < MOST_HINTS && ticksLeft(timer) > HINT_SECONDS[tier] * TICKS_PER_SECOND;
}

export function errandHint(state: Visit, station: Kind, tier: Tier, errand: Errand): Hint | undefined {
  const isTold = state.hints.some(
    (hint) => hint.station === station && hint.thing === errand.thing && hint.tool === errand.tool,
  );
  return tier === 'where' && !isTold && canAfford(state, tier)
    ? { station, tier, subject: 0, ...errand }
    : undefined;
}

/**
 * The hint on offer at a station whose clues are all found. Hints follow the solver's order and never go back, so
 * each tells something new, and rests only on earlier hints and on what the player has put right by hand.
 */
export function reasonedHint(state: Visit, station: Kind, tier: Tier): Hint | undefined {
  const told = state.hints.filter((hint) => hint.station === station && !hint.thing);
  if (told.some((hint) => hint.tier === 'answer') || !canAfford(state, tier)) return undefined;
  const order = solvingOrder(state.room, station);
  const reached = told.map((hint) => order.indexOf(hint.subject) + Number(hint.tier === 'next'));
  const untold = order.slice(Math.max(0, ...reached));
  // One is still on offer when all are right, or its absence would say so.
  const subject = untold.find((each) => !hasPlaced(state, station, each)) ?? untold[0];
  if (subject === undefined) return undefined;
  if (tier === 'answer') return { station, tier, subject: 0 };
  // At the core, each digit has its one line, so there is nothing to point at.
  const isIdle = tier === 'where' && (station === 'core' || told.some((hint) => hint.subject === subject));
  return isIdle ? undefined : { station, tier, subject };
}

export function sell(state: Visit, hint: Hint | undefined, emit: Emit<LabEvent>): boolean {
  if (!hint) return false;
  state.hints.push(hint);
  emit({ type: 'hint' });
  spend(state.timer, HINT_SECONDS[hint.tier] * TICKS_PER_SECOND, emit);
  return true;
}
