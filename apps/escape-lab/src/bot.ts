import { item, type Bot } from '@arcade/sim';
import { CABLE_ORDER, CODE } from './content/classic';
import type { Bench, Command } from './rules/bench';
import type { Colour } from './rules/cables';
import type { LabRules } from './rules/rules';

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

const play: Bot<LabRules> = (state) => {
  if (state.puzzle === 1) return setSwitches(state, [true, true, false, false]);
  return state.puzzle === 2 ? typeCode(state, CODE) : sortCables(state, CABLE_ORDER);
};

/** Knows the answers, and makes one move every `interval` calls. */
export function createBot(interval = 1): Bot<LabRules> {
  let calls = 0;
  return (state) => (++calls % interval === 0 ? play(state) : undefined);
}
