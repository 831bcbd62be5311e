import { item, type Emit } from '@arcade/sim';
import { TANK_COUNT } from './content/procedure';
import { isStation, type Station } from './content/room';
import { judge, useCables, useKeypad, useSwitches } from './bench';
import { isLive } from './circuit';
import type { Command } from './commands';
import type { LabEvent } from './events';
import { offeredHint } from './hints';
import { entry, isOpen, type Place, type Protocol, type Tier } from './protocol-state';
import { spend } from './timer';
import { HINT_SECONDS, MISTAKE_SECONDS, TICKS_PER_SECOND } from './tuning';

export function applyProtocol(state: Protocol, command: Command, emit: Emit<LabEvent>): boolean {
  if (command === 'shine') return shine(state, emit);
  if (typeof command === 'object') {
    if ('go' in command) return go(state, command.go, emit);
    if ('hint' in command) return buyHint(state, command.hint, emit);
    if ('mark' in command) return mark(state, command.mark, emit);
  }
  const { at } = state;
  if (!isStation(at) || !isOpen(state, at)) return false;
  return command === 'validate' ? submit(state, at, emit) : operate(state, at, command, emit);
}

export function canVisit({ solved }: Protocol, place: Place): boolean {
  return solved.length === 0 ? place === 'power' || place === 'room' : !solved.some((each) => each === place);
}

export function canShine(state: Protocol): boolean {
  return !state.hasShone && state.seen.includes('board') && state.seen.includes(state.room.hidden.lamp);
}

/** An unfinished entry cannot be submitted, and neither can one that has just failed. */
export function canSubmit(state: Protocol, station: Station): boolean {
  return !state.wrong && entry(state, station).length === state.room[station].solution.length;
}

function go(state: Protocol, place: Place, emit: Emit<LabEvent>): boolean {
  if (place === state.at || !canVisit(state, place)) return false;
  const isFind = place !== 'room' && !isStation(place) && !state.seen.includes(place);
  if (isFind) state.seen.push(place);
  Object.assign(state, { at: place, typed: '', wrong: false });
  emit({ type: isFind ? 'find' : 'walk' });
  return true;
}

function shine(state: Protocol, emit: Emit<LabEvent>): boolean {
  if (!canShine(state)) return false;
  state.hasShone = true;
  emit({ type: 'find' });
  return true;
}

function mark(state: Protocol, cell: number, emit: Emit<LabEvent>): boolean {
  if (!state.seen.includes('terminal')) return false;
  state.marks[cell] = (item(state.marks, cell) + 1) % 3;
  emit({ type: 'mark' });
  return true;
}

function buyHint(state: Protocol, tier: Tier, emit: Emit<LabEvent>): boolean {
  const hint = offeredHint(state, tier);
  if (!hint) return false;
  state.hints.push(hint);
  emit({ type: 'hint' });
  spend(state.timer, HINT_SECONDS[tier] * TICKS_PER_SECOND, emit);
  return true;
}

function operate(state: Protocol, station: Station, command: Command, emit: Emit<LabEvent>): boolean {
  if (station === 'cables') return useCables(state, command, emit);
  if (station === 'power') {
    const hasFlipped = useSwitches(state, command, emit);
    if (hasFlipped) state.lamps = [];
    return hasFlipped;
  }
  if (station === 'specimens' && typeof command === 'object' && 'digit' in command) {
    const { digit } = command;
    if (digit < 1 || digit > TANK_COUNT || state.typed.includes(String(digit))) return false;
  }
  return useKeypad(state, command, state.room[station].solution.length, emit);
}

function submit(state: Protocol, station: Station, emit: Emit<LabEvent>): boolean {
  if (!canSubmit(state, station)) return false;
  const { room } = state;
  const isRight = entry(state, station).join() === room[station].solution.join();
  if (station === 'power') state.lamps = room.power.clues.map((circuit) => isLive(circuit, state.switches));
  if (isRight) {
    state.solved.push(station);
    state.at = 'room';
    state.escaped = station === 'core';
  }
  judge(state, isRight, emit);
  if (!isRight) {
    state.mistakes++;
    spend(state.timer, MISTAKE_SECONDS * TICKS_PER_SECOND, emit);
  }
  return true;
}
