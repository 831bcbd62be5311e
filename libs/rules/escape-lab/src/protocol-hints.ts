import type { Tier } from './commands';
import { solvingOrder } from './content/deductions';
import { STATIONS, type Station, type Thing } from './content/room';
import { canAfford, errandHint, reasonedHint, type Errand } from './hints';
import { isOpen, type Protocol } from './protocol-state';
import type { Hint } from './visit';

/** The station in front of the player, or else the first that is open. */
export function stationInHand(state: Protocol): Station {
  const open = STATIONS.filter((station) => isOpen(state, station));
  return open.find((station) => station === state.at) ?? open[0] ?? 'core';
}

function missingClue(state: Protocol, station: Station): Thing | undefined {
  const { badge, lamp, notes } = state.room.hidden;
  const sources: Partial<Record<Station, Thing[]>> = {
    keypad: ['shelf', 'terminal'],
    cables: notes,
    specimens: ['board', badge, lamp],
  };
  return sources[station]?.find((thing) => !state.seen.includes(thing));
}

function errandFor(state: Protocol, station: Station): Errand | undefined {
  const thing = missingClue(state, station);
  if (thing) return { thing };
  return station === 'specimens' && !state.hasShone ? { thing: 'board', tool: 'lamp' } : undefined;
}

/** The hint on offer, if any. While a clue is missing, the only one is where to find it. */
export function offeredHint(state: Protocol, tier: Tier): Hint | undefined {
  const station = stationInHand(state);
  const errand = errandFor(state, station);
  return errand ? errandHint(state, station, tier, errand) : reasonedHint(state, station, tier);
}

/** Recorded runs bought some hints that the page no longer offers. Those are still sold, so that the runs replay. */
export function recordedHint(state: Protocol, tier: Tier): Hint | undefined {
  const station = stationInHand(state);
  const told = state.hints.filter((hint) => hint.station === station);
  const last = told.at(-1);
  if (last?.tier === 'answer' || !canAfford(state, tier)) return undefined;
  if (tier === 'answer') return { station, tier, subject: 0 };

  const thing = missingClue(state, station);
  if (tier === 'where' && last?.tier === 'where' && (last.tool ? undefined : last.thing) === thing)
    return undefined;
  if (thing) return tier === 'where' ? { station, tier, subject: 0, thing } : undefined;
  const subject = solvingOrder(state.room, station)[told.filter((hint) => hint.tier === 'next').length];
  return subject === undefined ? undefined : { station, tier, subject, ...errandFor(state, station) };
}
