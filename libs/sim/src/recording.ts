import * as v from 'valibot';
import { MAX_SEED } from './random';
import type { Outcome, Rules, RuleTypes } from './rules';
import { integer, listUpTo, textLike, textUpTo, type Schema } from './schemas';

/** No recording that is read holds more, whatever its mode allows. Storage would be full long before. */
export const MOST_MOVES = 5_000_000;

export const MOST_OTHER_SEATS = 7;

/** Twenty characters as people count them can be many more code units. */
export const nameSchema = textUpTo(400);
export const daySchema = textLike(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
export const runIdSchema = textUpTo(64);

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
  /** The player had already seen this puzzle, so the run is not ranked. */
  practice?: boolean;
  /** The day whose daily run this is. */
  day?: string;
  /** Tells apart two runs on one seed. */
  id?: number;
  /** In a challenge: the name of the player who sent it. */
  sender?: string;
  /** In a challenge that answers another: the identity of that run. */
  answers?: string;
  /** The other runs of its match, which share its seed and its clock. Each also replays alone. */
  others?: Omit<Recording<G>, 'others'>[];
}

/** A run as it stands. It holds the state itself, so that resuming replays nothing. */
export interface Save<G extends RuleTypes> {
  state: G['state'];
  recording: Recording<G>;
  /** Those of `recording.others`, in the same order. */
  otherStates?: G['state'][];
  /** The run to beat. */
  rival?: Recording<G>;
}

/** The fields of a recording that mean the same in every game and version. */
export const headerFields = {
  game: textUpTo(64),
  version: integer(),
  seed: integer(0, MAX_SEED),
  ticks: integer(),
  result: v.optional(v.object({ won: v.boolean(), score: integer() })),
  slowed: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  day: v.optional(daySchema),
  id: v.optional(integer()),
  sender: v.optional(nameSchema),
  answers: v.optional(runIdSchema),
};

export function recordingSchema<G extends RuleTypes>({
  id,
  version,
  schemas,
}: Rules<G>): Schema<Recording<G>> {
  const one = v.object({
    ...headerFields,
    game: v.literal(id),
    version: integer(0, version),
    setup: schemas.setup,
    moves: listUpTo(v.tuple([integer(), schemas.command]), MOST_MOVES),
  });
  return v.object({ ...one.entries, others: v.optional(listUpTo(one, MOST_OTHER_SEATS)) });
}

export function saveSchema<G extends RuleTypes>(rules: Rules<G>): Schema<Save<G>> {
  const recording = recordingSchema(rules);
  const { state } = rules.schemas;
  const otherStates = v.optional(listUpTo(state, MOST_OTHER_SEATS));
  return v.object({ state, recording, otherStates, rival: v.optional(recording) });
}
