import type { Profile, ProfileTypes } from '@arcade/profile';
import {
  boardFor,
  identityOf,
  modeOf,
  MOST_OTHER_SEATS,
  type Packed,
  type Recording,
  type Save,
} from '@arcade/sim';
import { isUnchecked } from './challenge';
import { readGhost } from './requests';

/** The player's own have no `sender`, and those of a friend who gave no name have an empty one. */
export function ghostsFor<G extends ProfileTypes>(profile: Profile<G>, run: Save<G>): Recording<G>[] {
  return runsToRace(profile, run).map((ghost) => ({
    ...ghost,
    sender: profile.isFinished(ghost) ? undefined : (ghost.sender ?? ''),
  }));
}

/** The run to beat and, on a fixed track, the friends who joined its pack last and the player's own best. */
function runsToRace<G extends ProfileTypes>(
  { rulebook, results }: Profile<G>,
  { recording: { setup }, rival }: Save<G>,
): Recording<G>[] {
  const ghosts = rival && !isUnchecked(rival) ? [rival] : [];
  if (!modeOf(rulebook, setup.mode).tracks) return ghosts;
  const board = boardFor(rulebook, setup);
  const add = (packed: Packed | undefined): void => {
    const ghost = readGhost(rulebook, packed);
    if (ghost && ghosts.every((other) => identityOf(other) !== identityOf(ghost))) ghosts.push(ghost);
  };
  for (const { run } of results.packs.members(board))
    if (ghosts.length < MOST_OTHER_SEATS && (run.sender === undefined || run.sender !== rival?.sender))
      add(run);
  const best = results.board(board).best();
  add(best && results.replays.of(best));
  return ghosts;
}
