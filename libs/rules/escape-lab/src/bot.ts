import { item, type Bot } from '@arcade/sim';
import { CABLE_ORDER, CODE } from './content/classic';
import { cableOrderOf, codeOf, fitted, isDialled, type Kind } from './content/devices';
import { THINGS } from './content/room';
import type { Bench } from './bench';
import type { Colour } from './cables';
import { wingSeconds } from './chapter';
import { errandFor } from './chapter-hints';
import { awaitedPassword, cardsHere, isDark, isFound, stationsOf, type Chapter } from './chapter-state';
import { exitCode } from './codes';
import type { Command } from './commands';
import { canShine } from './protocol';
import { stationInHand } from './protocol-hints';
import type { Protocol } from './protocol-state';
import { isChapter, type LabRules, type State } from './rules';
import { entry, type Visit } from './visit';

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

function answer(state: Visit, station: Kind): Command {
  const { room } = state;
  const { solution } = fitted(room, station);
  if (state.at !== station) return { go: station };
  if (station === 'power') return setSwitches(state, solution.map(Boolean));
  if (station === 'cables') return sortCables(state, cableOrderOf(room));
  if (!isDialled(station)) return typeCode(state, (station === 'keypad' ? codeOf(room) : solution).join(''));
  const dial = entry(state, station).findIndex((value, each) => value !== solution[each]);
  return dial < 0 ? 'validate' : { dial, value: item(solution, dial) };
}

function playProtocol(state: Protocol): Command {
  const station = stationInHand(state);
  const unseen = station === 'power' ? undefined : THINGS.find((thing) => !state.seen.includes(thing));
  if (unseen) return { go: unseen };
  return canShine(state) ? 'shine' : answer(state, station);
}

/** The next step towards opening every thing and reading the whole wall. */
export function search(state: Chapter): Command | undefined {
  const { at, plan, opened, taken } = state;
  const lying = plan.tools.find(
    (each) => each.at === at && opened.includes(at) && !taken.includes(each.tool),
  );
  if (lying) return { take: lying.tool };
  const errand = errandFor(state, cardsHere(state));
  if (!errand) return undefined;
  if (at !== errand.thing) return { go: errand.thing };
  if (!opened.some((prop) => prop === at)) return errand.tool ? { use: errand.tool } : 'open';
  return { beam: cardsHere(state).find((card) => card.at === at && !isFound(state, card))?.patch ?? 0 };
}

/** In a room for two, it also stands in for a partner who is just as quick. */
function playChapter(state: Chapter): Command {
  const { duo } = state;
  if (duo?.hasStarted === false) return 'start';
  const chore = isDark(state) ? undefined : search(state);
  if (chore) return chore;
  const station = stationsOf(state).find((each) => !state.solved.includes(each));
  const words = station
    ? awaitedPassword(state, station)
    : duo && exitCode(duo.code, 1 - duo.wing, wingSeconds(state));
  const place = station ?? 'core';
  return words && state.at === place ? typeCode(state, words) : answer(state, place);
}

function play(state: State): Command {
  if (isChapter(state)) return playChapter(state);
  if (state.mode === 'protocol') return playProtocol(state);
  if (state.puzzle === 1) return setSwitches(state, [true, true, false, false]);
  return state.puzzle === 2 ? typeCode(state, CODE) : sortCables(state, CABLE_ORDER);
}

/** Knows the answers, and makes one move every `interval` calls. */
export function createBot(interval = 1): Bot<LabRules> {
  let calls = 0;
  return (state) => (++calls % interval === 0 ? play(state) : undefined);
}
