import { listOf, listUpTo, textLike, type Emit } from '@arcade/sim';
import * as v from 'valibot';
import { COLOURS } from './cables';
import { SWITCH_NAMES } from './circuit';
import type { Command } from './commands';
import type { LabEvent } from './events';
import { timerSchema } from './timer';

/** What every mode has: the timer, and the switches, keypad and cables as the player has left them. */
export const benchSchema = v.object({
  timer: timerSchema,
  switches: listUpTo(v.boolean(), SWITCH_NAMES.length),
  typed: textLike(/^\d{0,5}$/),
  cables: v.pipe(
    listOf(v.picklist(COLOURS), COLOURS.length),
    v.check((cables) => new Set(cables).size === COLOURS.length),
  ),
  /** The last thing the player did was to submit a wrong answer. */
  wrong: v.boolean(),
  escaped: v.boolean(),
});

export type Bench = v.InferOutput<typeof benchSchema>;

function done(bench: Bench, event: LabEvent, emit: Emit<LabEvent>): true {
  bench.wrong = false;
  emit(event);
  return true;
}

export function useSwitches(bench: Bench, command: Command, emit: Emit<LabEvent>): boolean {
  if (typeof command === 'string' || !('flip' in command) || command.flip >= bench.switches.length)
    return false;
  const on = !bench.switches[command.flip];
  bench.switches[command.flip] = on;
  return done(bench, { type: 'flip', on }, emit);
}

export function useKeypad(bench: Bench, command: Command, length: number, emit: Emit<LabEvent>): boolean {
  if (command === 'erase' && bench.typed) {
    bench.typed = bench.typed.slice(0, -1);
    return done(bench, { type: 'erase' }, emit);
  }
  if (typeof command === 'string' || !('digit' in command) || bench.typed.length >= length) return false;
  bench.typed += String(command.digit);
  return done(bench, { type: 'digit', digit: command.digit }, emit);
}

/** The one move behind every way of handling a cable: it takes slot `to`, and those in between shift. */
export function useCables(bench: Bench, command: Command, emit: Emit<LabEvent>): boolean {
  if (typeof command === 'string' || !('from' in command) || command.from === command.to) return false;
  const { from, to } = command;
  bench.cables.splice(to, 0, ...bench.cables.splice(from, 1));
  return done(bench, { type: 'plug', from, to }, emit);
}

/** Clears the keypad's display and announces the verdict on an answer. */
export function judge(bench: Bench, isRight: boolean, emit: Emit<LabEvent>): void {
  bench.typed = '';
  bench.wrong = !isRight;
  emit({ type: bench.escaped ? 'escaped' : isRight ? 'solved' : 'wrong' });
}
