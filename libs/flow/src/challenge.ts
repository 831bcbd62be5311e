import type { Profile, ProfileTypes } from '@arcade/profile';
import { cleanName } from '@arcade/scores';
import { claimOf, isCheckable, verifying, type Recording, type Verdict, type Work } from '@arcade/sim';
import * as v from 'valibot';
import { rematchOf, type RunRequest } from './requests';

/** A link as its card shows it. */
export interface Challenge<G extends ProfileTypes> {
  /** Empty if the link has no name. */
  sender: string;
  /** Absent if the run entered no board. */
  score: number | undefined;
  slowed: boolean;
  /** Absent if the link has no moves that can be checked, and so cannot be watched. */
  verdict?: Verdict<G>;
  /** It was played under older rules, so its score cannot be played against. */
  isOutdated?: boolean;
  /** The player's own score, if this run is a friend's answer to it. */
  answered?: number;
  request: RunRequest<G>;
}

/** A rival whose link had a score and no moves. */
export function isUnchecked<G extends ProfileTypes>({ ticks, moves }: Recording<G>): boolean {
  return ticks === 0 && moves.length === 0;
}

/** Reads the content of a link, and changes nothing. It throws a `Refusal` if there is no run in it. */
export function* readingChallenge<G extends ProfileTypes>(
  profile: Profile<G>,
  data: unknown,
  leeway = 1,
): Work<Challenge<G>> {
  const { rulebook } = profile;
  const claim = claimOf(rulebook, data);
  const sender = cleanName(claim.sender ?? '', '');
  const card = { sender, slowed: claim.slowed ?? false };
  if (isCheckable(rulebook, data)) {
    const verdict = yield* verifying(rulebook, data, leeway);
    const isRanked = verdict.board !== undefined;
    verdict.recording.sender = sender || undefined;
    const request = rematchOf(profile, verdict.recording, isRanked);
    return { ...card, score: isRanked ? verdict.outcome.score : undefined, verdict, request };
  }
  const score = claim.practice ? undefined : claim.result?.score;
  const setup = v.safeParse(rulebook.rules.schemas.setup, claim.setup);
  if (claim.version < rulebook.rules.version || !setup.success)
    return { ...card, score, isOutdated: true, request: { mode: claim.setup.mode, seed: claim.seed } };
  const recording = { ...claim, sender: sender || undefined, setup: setup.output, moves: [], ticks: 0 };
  return { ...card, score, request: rematchOf(profile, recording, score !== undefined) };
}
