import * as v from 'valibot';
import { MAX_SEED } from './random';
import type { Outcome, Rules, RuleTypes } from './rules';
import { integer, type Schema } from './schemas';

/** A command, after the number of ticks that were complete when it arrived. */
export type Move<Command> = [tick: number, command: Command];

/** All that is needed to play a run again. */
export interface Recording<G extends RuleTypes = RuleTypes> {
  game: string;
  version: number;
  seed: number;
  setup: G['setup'];
  moves: Move<G['command']>[];
  ticks: number;
  result?: Outcome;
}

/** A run in progress. It holds the state itself, so that resuming replays nothing. */
export interface Save<G extends RuleTypes> {
  state: G['state'];
  recording: Recording<G>;
}

export function recordingSchema<G extends RuleTypes>({ id, schemas }: Rules<G>): Schema<Recording<G>> {
  return v.object({
    game: v.literal(id),
    version: integer(1),
    seed: integer(0, MAX_SEED),
    setup: schemas.setup,
    moves: v.array(v.tuple([integer(), schemas.command])),
    ticks: integer(),
    result: v.optional(v.object({ won: v.boolean(), score: integer() })),
  });
}

export function saveSchema<G extends RuleTypes>(rules: Rules<G>): Schema<Save<G>> {
  return v.object({ state: rules.schemas.state, recording: recordingSchema(rules) });
}
