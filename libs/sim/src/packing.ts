import * as v from 'valibot';
import { item } from './item';
import { headerFields, MOST_MOVES, MOST_OTHER_SEATS, type Move, type Recording } from './recording';
import { Refusal } from './refusal';
import type { Rules, RuleTypes } from './rules';
import { listUpTo, parsed } from './schemas';

/** The moves of one tick are played in one go, so a flood of them would freeze the page. */
const MOST_MOVES_PER_TICK = 1000;
const MOST_DISTINCT_COMMANDS = 5000;

// One pass, where a schema for each item would take seconds on a long list.
const counts = v.custom<number[]>(
  (list) =>
    Array.isArray(list) && list.length <= MOST_MOVES && list.every((n) => Number.isSafeInteger(n) && n >= 0),
);

/** Each distinct command is written once. A move is an index into them, and the ticks since the move before. */
export const packedMovesSchema = v.object({
  commands: listUpTo(v.unknown(), MOST_DISTINCT_COMMANDS),
  picks: counts,
  gaps: counts,
});

const packedRunSchema = v.object({ ...headerFields, setup: v.unknown(), ...packedMovesSchema.entries });

/** A recording as it is stored. Its schema knows no game, so the result of any version can be read. */
export const packedSchema = v.object({
  ...packedRunSchema.entries,
  others: v.optional(listUpTo(packedRunSchema, MOST_OTHER_SEATS)),
});

export type PackedMoves = v.InferOutput<typeof packedMovesSchema>;
export type Packed = v.InferOutput<typeof packedSchema>;

export function packMoves(moves: readonly Move<unknown>[]): PackedMoves {
  const indexes = new Map<string, number>();
  const commands: unknown[] = [];
  const picks = moves.map(([, command]) => {
    const key = JSON.stringify(command);
    const index = indexes.get(key) ?? commands.push(command) - 1;
    indexes.set(key, index);
    return index;
  });
  const gaps = moves.map(([tick], index) => tick - (moves[index - 1]?.[0] ?? 0));
  return { commands, picks, gaps };
}

export function unpackMoves<G extends RuleTypes>(
  rules: Rules<G>,
  { commands, picks, gaps }: PackedMoves,
): Move<G['command']>[] {
  const known = commands.map((command) => parsed(rules.schemas.command, command));
  if (gaps.length !== picks.length || picks.some((pick) => pick >= known.length))
    throw new Refusal('damaged');
  let tick = 0;
  return picks.map((pick, index) => [(tick += item(gaps, index)), known[pick]]);
}

export function packRecording({ moves, others, ...header }: Recording): Packed {
  return { ...header, ...packMoves(moves), ...(others && { others: others.map(packRecording) }) };
}

export function unpackRecording<G extends RuleTypes>(rules: Rules<G>, packed: Packed): Recording<G> {
  const { commands, picks, gaps, setup, others, ...header } = packed;
  const moves = unpackMoves(rules, { commands, picks, gaps });
  const isFlooded = rules.time && moves.some(([at], index) => at === moves[index + MOST_MOVES_PER_TICK]?.[0]);
  if ((moves.at(-1)?.[0] ?? 0) > header.ticks || isFlooded) throw new Refusal('damaged');
  return {
    ...header,
    setup: parsed(rules.schemas.setup, setup),
    moves,
    ...(others && { others: others.map((other) => unpackRecording(rules, other)) }),
  };
}
