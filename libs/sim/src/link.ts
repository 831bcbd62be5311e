import * as v from 'valibot';
import { decodeMoves, encodeMoves } from './move-coder';
import { packedSchema, packRecording, type Packed } from './packing';
import { PARCEL_LIMITS, wrapParcel } from './parcel';
import { headerFields, MOST_OTHER_SEATS, type Recording } from './recording';
import { Refusal, type Limits } from './refusal';
import { modeOf, type Rulebook, type RulebookTypes } from './rulebook';
import { integer, listUpTo, parsed, textUpTo } from './schemas';

/** What a link says of its run, all of which can be read without the game's rules. */
const claimSchema = v.object({ ...headerFields, setup: v.looseObject({ mode: textUpTo(64) }) });
export type Claim = v.InferOutput<typeof claimSchema>;

const codedSchema = v.object({
  commands: packedSchema.entries.commands,
  count: integer(),
  coded: v.pipe(
    textUpTo(PARCEL_LIMITS.replay.text),
    v.check((text) => !/[^\w-]/.test(text) && text.length % 4 !== 1),
  ),
});

const othersSchema = v.object({ others: v.optional(listUpTo(v.unknown(), MOST_OTHER_SEATS)) });

function coded({ picks, gaps, others, ...rest }: Packed): object {
  return { ...rest, count: picks.length, coded: encodeMoves({ picks, gaps }), others: others?.map(coded) };
}

/** A run, with its moves, as a parcel. */
export function linkTo(recording: Recording): Promise<string> {
  return wrapParcel('replay', coded(packRecording(recording)));
}

/** A run without its moves. A friend can play its seed, but has to take its score on trust. */
export function shortLinkTo(recording: Recording): Promise<string> {
  return wrapParcel('replay', { ...recording, moves: undefined, others: undefined });
}

export function claimOf<G extends RulebookTypes>({ rules, modes }: Rulebook<G>, data: unknown): Claim {
  if (parsed(v.object({ game: headerFields.game }), data).game !== rules.id) throw new Refusal('otherGame');
  const claim = parsed(claimSchema, data);
  const isKnownMode = modes.some(({ id }) => id === claim.setup.mode);
  if (claim.version > rules.version || !isKnownMode) throw new Refusal('newer');
  return claim;
}

/** Whether there are moves in it that today's rules can play. */
export function isCheckable<G extends RulebookTypes>(rulebook: Rulebook<G>, data: unknown): boolean {
  const hasMoves = v.is(v.object({ commands: v.nonOptional(v.unknown()) }), data);
  return claimOf(rulebook, data).version === rulebook.rules.version && hasMoves;
}

/** The limits that a run passes, if it does. `leeway` multiplies them. */
export function limitsPassed<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  { setup, ticks }: Pick<Claim, 'setup' | 'ticks'>,
  moves: number,
  leeway = 1,
): Limits | undefined {
  const { limits } = modeOf(rulebook, setup.mode);
  const mostTicks = limits.minutes * 60 * (rulebook.rules.time?.ticksPerSecond ?? 0);
  return ticks > mostTicks * leeway || moves > limits.moves * leeway ? limits : undefined;
}

/** Reads untrusted data as a recording of this game, with its moves either listed or coded. */
export function readPacked<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  data: unknown,
  leeway = 1,
): Packed {
  const first = readRun(rulebook, data, leeway);
  const { others } = parsed(othersSchema, data);
  if (!others) return first;
  const { mode } = claimOf(rulebook, data).setup;
  const isOfThisMatch = (other: unknown): boolean => {
    const { seed, setup } = claimOf(rulebook, other);
    return seed === first.seed && setup.mode === mode;
  };
  // Before any is decoded, since each may be as long as the limits allow.
  const seats = modeOf(rulebook, mode).match?.seats.length ?? 0;
  if (others.length !== seats || !others.every(isOfThisMatch)) throw new Refusal('damaged');
  return { ...first, others: others.map((other) => readRun(rulebook, other, leeway)) };
}

function readRun<G extends RulebookTypes>(rulebook: Rulebook<G>, data: unknown, leeway: number): Packed {
  const claim = claimOf(rulebook, data);
  if (claim.version < rulebook.rules.version) throw new Refusal('older');
  const moves = parsed(v.union([codedSchema, v.omit(packedSchema, ['others'])]), data);
  const limits = limitsPassed(rulebook, claim, 'count' in moves ? moves.count : moves.picks.length, leeway);
  if (limits) throw new Refusal('tooLong', limits);
  return 'count' in moves
    ? { ...claim, commands: moves.commands, ...decodeMoves(moves.coded, moves.count, claim.ticks) }
    : moves;
}
