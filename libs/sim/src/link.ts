import * as v from 'valibot';
import { decodeMoves, encodeMoves } from './move-coder';
import { packedSchema, packRecording, type Packed } from './packing';
import { PARCEL_LIMITS, wrapParcel } from './parcel';
import { headerFields, type Recording } from './recording';
import { Refusal, type Limits } from './refusal';
import { modeOf, type Rulebook, type RulebookTypes } from './rulebook';
import { integer, parsed, textUpTo } from './schemas';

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

/** A run, with its moves, as a parcel. */
export function linkTo(recording: Recording): Promise<string> {
  const { picks, gaps, ...rest } = packRecording(recording);
  return wrapParcel('replay', { ...rest, count: picks.length, coded: encodeMoves({ picks, gaps }) });
}

/** A run without its moves. A friend can play its seed, but has to take its score on trust. */
export function shortLinkTo(recording: Recording): Promise<string> {
  return wrapParcel('replay', { ...recording, moves: undefined });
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
  const claim = claimOf(rulebook, data);
  if (claim.version < rulebook.rules.version) throw new Refusal('older');
  const moves = parsed(v.union([codedSchema, packedSchema]), data);
  const limits = limitsPassed(rulebook, claim, 'count' in moves ? moves.count : moves.picks.length, leeway);
  if (limits) throw new Refusal('tooLong', limits);
  return 'count' in moves
    ? { ...claim, commands: moves.commands, ...decodeMoves(moves.coded, moves.count, claim.ticks) }
    : moves;
}
