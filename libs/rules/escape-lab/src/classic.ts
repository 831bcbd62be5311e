import { integer, seededRandom, type Emit } from '@arcade/sim';
import * as v from 'valibot';
import { CABLE_ORDER, CIRCUIT, CODE } from './content/classic';
import { benchSchema, judge, useCables, useKeypad, useSwitches } from './bench';
import { tangled } from './cables';
import { isLive } from './circuit';
import type { Command } from './commands';
import type { LabEvent } from './events';
import { startTimer } from './timer';

export const classicSchema = v.object({
  ...benchSchema.entries,
  mode: v.literal('classic'),
  puzzle: integer(1, 3),
});

export type Classic = v.InferOutput<typeof classicSchema>;

export function startClassic(seed: number, timed: boolean): Classic {
  return {
    timer: startTimer(timed),
    switches: [false, false, false, false],
    typed: '',
    cables: tangled(seededRandom(seed), CABLE_ORDER),
    wrong: false,
    escaped: false,
    mode: 'classic',
    puzzle: 1,
  };
}

export function applyClassic(state: Classic, command: Command, emit: Emit<LabEvent>): boolean {
  if (state.puzzle === 1)
    return command === 'validate' ? validatePuzzle1(state, emit) : useSwitches(state, command, emit);
  if (state.puzzle === 2)
    return command === 'validate'
      ? validatePuzzle2(state, emit)
      : useKeypad(state, command, CODE.length, emit);
  const hasMoved = useCables(state, command, emit);
  if (hasMoved) validatePuzzle3(state, emit);
  return hasMoved;
}

/** Refused until the equation holds, as its button is locked. */
function validatePuzzle1(state: Classic, emit: Emit<LabEvent>): boolean {
  if (!isLive(CIRCUIT, state.switches)) return false;
  state.puzzle = 2;
  judge(state, true, emit);
  return true;
}

function validatePuzzle2(state: Classic, emit: Emit<LabEvent>): boolean {
  if (!state.typed) return false;
  const isRight = state.typed === CODE;
  if (isRight) state.puzzle = 3;
  judge(state, isRight, emit);
  return true;
}

/** Runs after each drop. */
function validatePuzzle3(state: Classic, emit: Emit<LabEvent>): void {
  state.escaped = state.cables.join() === CABLE_ORDER.join();
  if (state.escaped) judge(state, true, emit);
}
