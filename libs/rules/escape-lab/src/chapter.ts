import type { Emit } from '@arcade/sim';
import { judge, useKeypad } from './bench';
import { offeredHint } from './chapter-hints';
import {
  awaitedPassword,
  canVisit,
  cardsHere,
  isAtExit,
  isOpen,
  pocketOf,
  type Chapter,
  type Duo,
} from './chapter-state';
import { EXIT_CODE_LENGTH, MOST_DUO_SECONDS, readExitCode } from './codes';
import type { Command } from './commands';
import { isKind, type Kind } from './content/devices';
import { FURNITURE, isProp, TOOL_FOR, type Prop } from './content/sites';
import type { LabEvent } from './events';
import { sell } from './hints';
import { secondsShown } from './timer';
import { fail, operate, pencil, submit, walk } from './visit';

export function applyChapter(state: Chapter, command: Command, emit: Emit<LabEvent>): boolean {
  const { at, duo } = state;
  if (duo?.hasStarted === false) {
    duo.hasStarted = command === 'start';
    if (duo.hasStarted) emit({ type: 'start' });
    return duo.hasStarted;
  }
  if (typeof command === 'object') {
    if ('hint' in command) return sell(state, offeredHint(state, command.hint), emit);
    if ('mark' in command) return state.room.keypad !== undefined && pencil(state, command.mark, emit);
    if ('go' in command) {
      if (command.go === at || !canVisit(state, command.go)) return false;
      walk(state, command.go, true);
      emit({ type: 'walk' });
      return true;
    }
  }
  if (isProp(at)) return handle(state, at, command, emit);
  if (!isKind(at)) return false;
  if (duo && awaitedPassword(state, at)) return sayPassword(state, duo, at, command, emit);
  if (duo && isAtExit(state)) return typeExitCode(state, duo, command, emit);
  if (!isOpen(state, at)) return false;
  return command === 'validate'
    ? submit(state, at, emit, duo !== undefined)
    : operate(state, at, command, emit);
}

/** A wing's clock runs from the shared start until its own door is open. */
export function isClockRunning(state: Chapter): boolean {
  return state.duo?.hasStarted !== false && !isAtExit(state);
}

export function wingSeconds({ timer }: Chapter): number {
  return Math.min(MOST_DUO_SECONDS, secondsShown(timer));
}

/** A pair is out when its slower wing is. Both devices know both times, and so agree. */
export function pairSeconds(state: Chapter): number {
  return Math.max(wingSeconds(state), state.duo?.theirSeconds ?? 0);
}

function handle(state: Chapter, prop: Prop, command: Command, emit: Emit<LabEvent>): boolean {
  const { opened, taken, lit, plan } = state;
  const done = <T>(list: T[], member: T, event: LabEvent): true => {
    list.push(member);
    emit(event);
    return true;
  };
  const needed = TOOL_FOR[prop];
  if (!opened.includes(prop)) {
    if (!needed) return command === 'open' && done(opened, prop, { type: 'open' });
    const fits = typeof command === 'object' && 'use' in command && command.use === needed;
    return fits && pocketOf(state).includes(needed) && done(opened, prop, { type: 'use', tool: needed });
  }
  if (typeof command === 'string') return false;
  if ('take' in command) {
    const tool = command.take;
    const isThere =
      !taken.includes(tool) && plan.tools.some((each) => each.tool === tool && each.at === prop);
    return isThere && done(taken, tool, { type: 'take', tool });
  }
  if (!('beam' in command) || prop !== FURNITURE[plan.site].wall || lit.includes(command.beam)) return false;
  return (
    cardsHere(state).some(({ patch }) => patch === command.beam) && done(lit, command.beam, { type: 'find' })
  );
}

function sayPassword(
  state: Chapter,
  duo: Duo,
  station: Kind,
  command: Command,
  emit: Emit<LabEvent>,
): boolean {
  const password = awaitedPassword(state, station) ?? '';
  if (command !== 'validate') return useKeypad(state, command, password.length, emit);
  if (state.typed.length < password.length) return false;
  if (state.typed === password) {
    duo.unlocked.push(station);
    state.typed = '';
    emit({ type: 'unlock' });
  } else fail(state, emit);
  return true;
}

/** A slip costs nothing here, since this wing's time is already in its own code. */
function typeExitCode(state: Chapter, duo: Duo, command: Command, emit: Emit<LabEvent>): boolean {
  if (command !== 'validate') return useKeypad(state, command, EXIT_CODE_LENGTH, emit);
  if (state.typed.length < EXIT_CODE_LENGTH) return false;
  const seconds = readExitCode(duo.code, 1 - duo.wing, state.typed);
  if (seconds !== undefined) {
    duo.theirSeconds = seconds;
    Object.assign(state, { escaped: true, at: 'room' });
  }
  judge(state, state.escaped, emit);
  return true;
}
