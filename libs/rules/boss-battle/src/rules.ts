import type { Rules } from '@arcade/sim';
import * as v from 'valibot';
import { duelRules } from './duel';
import type { BattleEvent } from './events';
import { applyToQuest, outcomeOfQuest, startQuest } from './quest/rules';
import {
  questCommandSchema,
  questSchema,
  questSetupSchema,
  type Quest,
  type QuestCommand,
  type QuestEvent,
  type QuestSetup,
} from './quest/state';
import type { Command, Setup, State } from './state';

/** A run is a duel (Classic, Legend) or a quest (the saga, a puzzle, the lesson). */
export interface BattleRules {
  setup: Setup | QuestSetup;
  state: State | Quest;
  command: Command | QuestCommand;
  event: BattleEvent | QuestEvent;
  progress: undefined;
}

export function isQuest(state: State | Quest): state is Quest {
  return 'combat' in state;
}

const { schemas } = duelRules;

export const rules: Rules<BattleRules> = {
  id: duelRules.id,
  version: duelRules.version,
  schemas: {
    setup: v.union([schemas.setup, questSetupSchema]),
    state: v.union([schemas.state, questSchema]),
    command: v.union([schemas.command, questCommandSchema]),
  },
  start: (seed, setup) => ('party' in setup ? duelRules.start(seed, setup) : startQuest(seed, setup)),
  apply(state, command, report) {
    if (isQuest(state)) return applyToQuest(state, command, report);
    return command.type !== 'order' && command.type !== 'choose' && duelRules.apply(state, command, report);
  },
  outcome: (state) => (isQuest(state) ? outcomeOfQuest(state) : duelRules.outcome(state)),
};
