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
  /** Some of it was played with the slower-speed assist. */
  slowed?: boolean;
  /** The UTC day, as `2027-01-02`, whose daily run this is. */
  day?: string;
  /** Tells apart two runs on one seed. */
  id?: number;
}

/** A run in progress. It holds the state itself, so that resuming replays nothing. */
export interface Save<G extends RuleTypes> {
  state: G['state'];
  recording: Recording<G>;
  /** The run to beat. */
  rival?: Recording<G>;
}

/** The fields of a recording that mean the same in every game and version. */
export const headerFields = {
  game: v.string(),
  version: integer(),
  seed: integer(0, MAX_SEED),
  ticks: integer(),
  result: v.optional(v.object({ won: v.boolean(), score: integer() })),
  slowed: v.optional(v.boolean()),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  id: v.optional(integer()),
};

function recordingSchema<G extends RuleTypes>({ id, version, schemas }: Rules<G>): Schema<Recording<G>> {
  return v.object({
    ...headerFields,
    game: v.literal(id),
    version: integer(0, version),
    setup: schemas.setup,
    moves: v.array(v.tuple([integer(), schemas.command])),
  });
}

export function saveSchema<G extends RuleTypes>(rules: Rules<G>): Schema<Save<G>> {
  const recording = recordingSchema(rules);
  return v.object({ state: rules.schemas.state, recording, rival: v.optional(recording) });
}
