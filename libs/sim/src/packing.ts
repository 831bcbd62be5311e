import * as v from 'valibot';
import { item } from './item';
import { headerFields, type Move, type Recording } from './recording';
import { Refusal } from './refusal';
import type { Rules, RuleTypes } from './rules';

const MAX_HOURS = 6;
const MAX_MOVES = 500_000;
/** The moves of one tick are played in one go, so a flood of them would freeze the page. */
const MAX_MOVES_PER_TICK = 1000;

// One pass, where a schema for each item would take seconds to refuse a hostile list.
const counts = v.custom<number[]>(
  (list) => Array.isArray(list) && list.every((n) => Number.isInteger(n) && n >= 0),
);

/**
 * A recording as it is stored and shared. Each distinct command is written once; a move is an index into
 * them and the ticks since the move before. Its schema knows no game, so any version's result can be read.
 */
export const packedSchema = v.object({
  ...headerFields,
  setup: v.unknown(),
  commands: v.custom<unknown[]>(Array.isArray),
  picks: counts,
  gaps: counts,
});

export type Packed = v.InferOutput<typeof packedSchema>;

export function packRecording({ moves, ...header }: Recording): Packed {
  const indexes = new Map<string, number>();
  const commands: unknown[] = [];
  const picks = moves.map(([, command]) => {
    const key = JSON.stringify(command);
    const index = indexes.get(key) ?? commands.push(command) - 1;
    indexes.set(key, index);
    return index;
  });
  const gaps = moves.map(([tick], index) => tick - (moves[index - 1]?.[0] ?? 0));
  return { ...header, commands, picks, gaps };
}

/** Checks that untrusted data is a recording of this game, by these rules or older ones. */
export function checkPacked<G extends RuleTypes>(rules: Rules<G>, data: unknown): Packed {
  const packed = parsed(packedSchema, data);
  if (packed.game !== rules.id) throw new Refusal('otherGame');
  if (packed.version > rules.version) throw new Refusal('newer');
  const maxTicks = MAX_HOURS * 3600 * (rules.time?.ticksPerSecond ?? 0);
  if (packed.ticks > maxTicks || packed.picks.length > MAX_MOVES) throw new Refusal('tooLong');
  if (packed.commands.length > packed.picks.length) throw new Refusal('damaged');
  return packed;
}

export function unpackRecording<G extends RuleTypes>(rules: Rules<G>, packed: Packed): Recording<G> {
  const { commands, picks, gaps, setup, ...header } = packed;
  const known = parsed(v.array(rules.schemas.command), commands);
  if (gaps.length !== picks.length || picks.some((pick) => pick >= known.length))
    throw new Refusal('damaged');
  let tick = 0;
  const moves = picks.map((pick, index): Move<G['command']> => [(tick += item(gaps, index)), known[pick]]);
  const isFlooded = rules.time && moves.some(([at], index) => at === moves[index + MAX_MOVES_PER_TICK]?.[0]);
  if (tick > header.ticks || isFlooded) throw new Refusal('damaged');
  return { ...header, setup: parsed(rules.schemas.setup, setup), moves };
}

export function parsed<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new Refusal('damaged');
  return result.output;
}
