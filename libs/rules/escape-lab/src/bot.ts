import { item, type Bot } from '@arcade/sim';
import { CABLE_ORDER, CODE } from './content/classic';
import { THINGS } from './content/room';
import type { Bench } from './bench';
import type { Colour } from './cables';
import type { Command } from './commands';
import { stationInHand } from './hints';
import { canShine } from './protocol';
import type { Protocol } from './protocol-state';
import type { LabRules } from './rules';

function setSwitches({ switches }: Bench, wanted: readonly boolean[]): Command {
  const flip = switches.findIndex((on, index) => on !== wanted[index]);
  return flip < 0 ? 'validate' : { flip };
}

function typeCode({ typed }: Bench, wanted: string): Command {
  if (!wanted.startsWith(typed)) return 'erase';
  return typed === wanted ? 'validate' : { digit: Number(wanted[typed.length]) };
}

function sortCables({ cables }: Bench, wanted: readonly Colour[]): Command {
  const to = cables.findIndex((colour, slot) => colour !== wanted[slot]);
  return to < 0 ? 'validate' : { from: cables.indexOf(item(wanted, to)), to };
}

function playProtocol(state: Protocol): Command {
  const { room } = state;
  const station = stationInHand(state);
  const unseen = station === 'power' ? undefined : THINGS.find((thing) => !state.seen.includes(thing));
  if (unseen) return { go: unseen };
  if (canShine(state)) return 'shine';
  if (state.at !== station) return { go: station };
  if (station === 'power') return setSwitches(state, room.power.solution.map(Boolean));
  if (station === 'cables') return sortCables(state, room.cableOrder);
  return typeCode(state, (station === 'keypad' ? room.code : room[station].solution).join(''));
}

const play: Bot<LabRules> = (state) => {
  if (state.mode === 'protocol') return playProtocol(state);
  if (state.puzzle === 1) return setSwitches(state, [true, true, false, false]);
  return state.puzzle === 2 ? typeCode(state, CODE) : sortCables(state, CABLE_ORDER);
};

/** Knows the answers, and makes one move every `interval` calls. */
export function createBot(interval = 1): Bot<LabRules> {
  let calls = 0;
  return (state) => (++calls % interval === 0 ? play(state) : undefined);
}
