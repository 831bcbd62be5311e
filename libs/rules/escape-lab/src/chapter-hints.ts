import { isAtExit, isFound, isOpen, stationsOf, type Chapter } from './chapter-state';
import type { Tier } from './commands';
import type { Kind } from './content/devices';
import type { Card } from './content/plan';
import { isProp, TOOL_FOR, type Prop } from './content/sites';
import { errandHint, reasonedHint, type Errand } from './hints';
import type { Hint } from './visit';

/** The station in front of the player, or else the first that is open, or else the first that is not solved. */
export function stationInHand(state: Chapter): Kind {
  const unsolved = stationsOf(state).filter((station) => !state.solved.includes(station));
  const open = unsolved.filter((station) => isOpen(state, station));
  return open.find((station) => station === state.at) ?? open[0] ?? unsolved[0] ?? 'core';
}

/** Follows the chain of tools back to the step that can be taken now. */
function errandTo(state: Chapter, thing: Prop): Errand {
  const tool = TOOL_FOR[thing];
  if (!tool) return { thing };
  if (state.taken.includes(tool)) return { thing, tool };
  const cache = state.plan.tools.find((each) => each.tool === tool)?.at ?? thing;
  return state.opened.includes(cache) ? { thing: cache } : errandTo(state, cache);
}

export function errandFor(state: Chapter, cards: Card[]): Errand | undefined {
  const [thing] = cards.flatMap((card) => (isProp(card.at) && !isFound(state, card) ? [card.at] : []));
  return thing && errandTo(state, thing);
}

/**
 * The hint on offer, if any. While a clue is missing, the only one is where to find it. In a room for two, that
 * goes for the partner's clues, away from the stations. No hint gives a password.
 */
export function offeredHint(state: Chapter, tier: Tier): Hint | undefined {
  const { duo, plan, at } = state;
  if (duo?.hasStarted === false || isAtExit(state)) return undefined;
  const station = stationInHand(state);
  const isAtWork = at === station && isOpen(state, station);
  const wanted = duo && !isAtWork ? duo.link.cards : plan.cards.filter((card) => card.station === station);
  const errand = errandFor(state, wanted);
  if (errand) return errandHint(state, station, tier, errand);
  return isOpen(state, station) ? reasonedHint(state, station, tier) : undefined;
}
