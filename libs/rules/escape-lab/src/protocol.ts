import type { Emit } from '@arcade/sim';
import type { Command, Place } from './commands';
import { isStation, THINGS } from './content/room';
import type { LabEvent } from './events';
import { sell } from './hints';
import { offeredHint, recordedHint } from './protocol-hints';
import { isOpen, type Protocol } from './protocol-state';
import { operate, pencil, submit, walk } from './visit';

export function applyProtocol(state: Protocol, command: Command, emit: Emit<LabEvent>): boolean {
  if (command === 'shine') return shine(state, emit);
  if (typeof command === 'object') {
    if ('go' in command) return go(state, command.go, command.keep, emit);
    if ('hint' in command)
      return sell(state, offeredHint(state, command.hint) ?? recordedHint(state, command.hint), emit);
    if ('mark' in command) return state.seen.includes('terminal') && pencil(state, command.mark, emit);
  }
  const { at } = state;
  if (!isStation(at) || !isOpen(state, at)) return false;
  return command === 'validate' ? submit(state, at, emit) : operate(state, at, command, emit);
}

export function canVisit({ solved }: Protocol, place: Place): boolean {
  if (place === 'room') return true;
  if (solved.length === 0) return place === 'power';
  return isStation(place) ? !solved.includes(place) : THINGS.some((thing) => thing === place);
}

export function canShine(state: Protocol): boolean {
  return !state.hasShone && state.seen.includes('board') && state.seen.includes(state.room.hidden.lamp);
}

function go(state: Protocol, place: Place, keep: boolean | undefined, emit: Emit<LabEvent>): boolean {
  if (place === state.at || !canVisit(state, place)) return false;
  const find = THINGS.find((thing) => thing === place && !state.seen.includes(thing));
  if (find) state.seen.push(find);
  walk(state, place, keep);
  emit({ type: find ? 'find' : 'walk' });
  return true;
}

function shine(state: Protocol, emit: Emit<LabEvent>): boolean {
  if (!canShine(state)) return false;
  state.hasShone = true;
  emit({ type: 'find' });
  return true;
}
