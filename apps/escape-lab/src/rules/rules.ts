import type { Emit, Outcome, Rules } from '@arcade/sim';
import * as v from 'valibot';
import { commandSchema, type Command } from './bench';
import { applyClassic, classicSchema, startClassic, type Classic } from './classic';
import type { LabEvent } from './events';
import { spend, ticksLeft } from './timer';
import { TICKS_PER_SECOND, TIME_LIMIT } from './tuning';

const setupSchema = v.object({ mode: v.picklist(['classic']), timed: v.boolean() });

export type State = Classic;

export interface LabRules {
  setup: v.InferOutput<typeof setupSchema>;
  state: State;
  command: Command;
  event: LabEvent;
}

export const rules: Rules<LabRules> = {
  id: 'escape-lab',
  version: 1,
  schemas: { setup: setupSchema, state: classicSchema, command: commandSchema },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick },
  start: (seed, { timed }) => startClassic(seed, timed),
  apply: applyClassic,
  outcome,
};

export function isRanked({ escaped, timer }: State): boolean {
  return escaped && timer.limit !== null;
}

function tick({ timer }: State, emit: Emit<LabEvent>): void {
  spend(timer, 1);
  if (ticksLeft(timer) === 0) emit({ type: 'timeUp' });
}

function outcome({ escaped, timer }: State): Outcome | undefined {
  if (escaped) return { won: true, score: Math.max(0, TIME_LIMIT - timer.elapsed) };
  return ticksLeft(timer) === 0 ? { won: false, score: 0 } : undefined;
}
