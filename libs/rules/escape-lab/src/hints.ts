import { solvingOrder } from './content/deductions';
import { STATIONS, type Station, type Thing } from './content/room';
import { entry, isOpen, type Hint, type Protocol, type Tier } from './protocol-state';
import { ticksLeft } from './timer';
import { HINT_SECONDS, TICKS_PER_SECOND } from './tuning';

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

/** The hint on offer, if any: nobody pays for what they have been told, or with time that they do not have. */
export function offeredHint(state: Protocol, tier: Tier): Hint | undefined {
  const station = stationInHand(state);
  const told = state.hints.filter((hint) => hint.station === station);
  if (told.at(-1)?.tier === 'answer' || ticksLeft(state.timer) <= HINT_SECONDS[tier] * TICKS_PER_SECOND)
    return undefined;
  if (tier === 'answer') return { station, tier, subject: 0 };

  const thing = missingClue(state, station);
  if (tier === 'where' && told.at(-1)?.tier === 'where' && told.at(-1)?.thing === thing) return undefined;
  if (thing) return tier === 'where' ? { station, tier, subject: 0, thing } : undefined;

  const { room } = state;
  const entered = entry(state, station);
  const untold = solvingOrder(room, station).filter(
    (subject) => !told.some((hint) => hint.tier === 'next' && hint.subject === subject),
  );
  // It skips what the player has right, yet is still on offer when all is right, or its absence would say so.
  const subject = untold.find((each) => entered[each] !== room[station].solution[each]) ?? untold[0];
  return subject === undefined ? undefined : { station, tier, subject };
}
