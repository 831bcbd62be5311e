import type { Emit, Outcome, Rules } from '@arcade/sim';
import * as v from 'valibot';
import { applyChapter, isClockRunning, pairSeconds } from './chapter';
import {
  chapterSchema,
  doingsSchema,
  startChapter,
  startChapterOvertime,
  startWing,
  type Chapter,
} from './chapter-state';
import { applyClassic, classicSchema, startClassic, type Classic } from './classic';
import { MOST_DUO_SECONDS } from './codes';
import { commandSchema, type Command } from './commands';
import type { LabEvent } from './events';
import { siteSchema } from './layout-schema';
import { applyProtocol } from './protocol';
import { protocolSchema, startProtocol, type Protocol } from './protocol-state';
import { spend, ticksLeft } from './timer';
import { LEVEL_SCORE, TICKS_PER_SECOND, TIME_LIMIT } from './tuning';
import { inOvertime, levelSchema } from './visit';

const solo = { mode: v.literal('protocol'), timed: v.boolean(), level: levelSchema };

const setupSchema = v.union([
  v.object({ mode: v.literal('classic'), timed: v.boolean() }),
  v.object({ ...solo, site: siteSchema, overtime: v.optional(doingsSchema) }),
  v.object({ ...solo, site: v.optional(v.never()), overtime: v.optional(protocolSchema) }),
  v.object({ mode: v.literal('duo'), level: levelSchema, site: siteSchema, wing: v.picklist([0, 1]) }),
]);

export type State = Classic | Protocol | Chapter;
export type Setup = v.InferOutput<typeof setupSchema>;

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
  schemas: {
    setup: setupSchema,
    state: v.union([classicSchema, chapterSchema, protocolSchema]),
    command: commandSchema,
  },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick },
  start,
  apply(state, command, emit) {
    if (isChapter(state)) return applyChapter(state, command, emit);
    return state.mode === 'classic'
      ? applyClassic(state, command, emit)
      : applyProtocol(state, command, emit);
  },
  outcome,
};

export function isChapter(state: State): state is Chapter {
  return 'plan' in state;
}

/** The set-up that goes on with a room whose time has run out. Classic has none. */
export function overtimeOf(state: State): Setup | undefined {
  if (state.mode === 'classic' || ticksLeft(state.timer) > 0) return undefined;
  const terms = { mode: 'protocol', timed: false, level: state.level } as const;
  return isChapter(state)
    ? { ...terms, site: state.plan.site, overtime: v.parse(doingsSchema, state) }
    : { ...terms, overtime: state };
}

function start(seed: number, setup: Setup): State {
  if (setup.mode === 'classic') return startClassic(seed, setup.timed);
  if (setup.mode === 'duo') return startWing({ ...setup, seed }, setup.wing);
  const { level, timed } = setup;
  if (setup.site === undefined)
    return setup.overtime ? inOvertime(setup.overtime) : startProtocol(seed, level, timed);
  return setup.overtime
    ? startChapterOvertime(seed, setup.site, level, setup.overtime)
    : startChapter(seed, setup.site, level, timed);
}

function tick(state: State, emit: Emit<LabEvent>): void {
  if (!isChapter(state) || isClockRunning(state)) spend(state.timer, 1, emit);
}

/** The time to spare. Any escape at a higher level ranks above all those at a lower one. */
function outcome(state: State): Outcome | undefined {
  if (!state.escaped && ticksLeft(state.timer) > 0) return undefined;
  const level = state.mode === 'classic' ? 0 : state.level;
  const spare =
    state.mode === 'duo'
      ? MOST_DUO_SECONDS - pairSeconds(state)
      : Math.max(0, TIME_LIMIT - state.timer.elapsed);
  return { won: state.escaped, score: level * LEVEL_SCORE + spare };
}
