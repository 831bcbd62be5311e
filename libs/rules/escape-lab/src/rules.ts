import type { Outcome, Rules } from '@arcade/sim';
import * as v from 'valibot';
import { applyClassic, classicSchema, startClassic, type Classic } from './classic';
import { commandSchema, type Command } from './commands';
import type { LabEvent } from './events';
import { applyProtocol } from './protocol';
import { levelSchema, protocolSchema, startOvertime, startProtocol, type Protocol } from './protocol-state';
import { spend, ticksLeft } from './timer';
import { LEVEL_SCORE, TICKS_PER_SECOND, TIME_LIMIT } from './tuning';

const setupSchema = v.union([
  v.object({ mode: v.literal('classic'), timed: v.boolean() }),
  v.object({
    mode: v.literal('protocol'),
    timed: v.boolean(),
    level: levelSchema,
    overtime: v.optional(protocolSchema),
  }),
]);

export type State = Classic | Protocol;
type Setup = v.InferOutput<typeof setupSchema>;

export interface LabRules {
  setup: Setup;
  state: State;
  command: Command;
  event: LabEvent;
  progress: undefined;
}

export const rules: Rules<LabRules> = {
  id: 'escape-lab',
  version: 1,
  schemas: { setup: setupSchema, state: v.union([classicSchema, protocolSchema]), command: commandSchema },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick: ({ timer }, emit) => spend(timer, 1, emit) },
  start,
  apply: (state, command, emit) =>
    state.mode === 'classic' ? applyClassic(state, command, emit) : applyProtocol(state, command, emit),
  outcome,
};

function start(seed: number, setup: Setup): State {
  if (setup.mode === 'classic') return startClassic(seed, setup.timed);
  return setup.overtime ? startOvertime(setup.overtime) : startProtocol(seed, setup.level, setup.timed);
}

/** The ticks to spare. In Protocol, any escape at a higher level ranks above all those at a lower one. */
function outcome(state: State): Outcome | undefined {
  if (!state.escaped && ticksLeft(state.timer) > 0) return undefined;
  const level = state.mode === 'protocol' ? state.level : 0;
  return { won: state.escaped, score: level * LEVEL_SCORE + Math.max(0, TIME_LIMIT - state.timer.elapsed) };
}
