import { modeOfDaily, Profile, type ProfilePorts, type ProfileTypes, type SavedRun } from '@arcade/profile';
import { modeOf, type Language, type Rulebook, type RulebookTypes } from '@arcade/sim';
import * as v from 'valibot';

/** How a game's daily stands. A try that entered no board, such as a room not escaped, is `missed`. */
export type DailyStatus =
  { name: 'waiting' | 'started' | 'missed' } | { name: 'done'; score: string; isSlowed: boolean };

/** What the home page reads of one game. An effect that calls one of these follows it. */
export interface GameRecord {
  daily: (day: string, language: Language) => DailyStatus;
  streak: (today: string) => number;
  /** The run to resume. Today's daily has a place of its own. */
  savedRun: (today: string) => { mode: string; savedAt?: number } | undefined;
  sync: () => void;
}

export function recordOf<G extends RulebookTypes>(rulebook: Rulebook<G>, ports: ProfilePorts): GameRecord {
  // This page shows no option, so it reads none.
  const profile = new Profile(rulebook, v.object({}), ports);
  const { dailies } = profile.results;
  const runs = (): SavedRun<ProfileTypes>[] => profile.savedRuns().filter(({ isDropped }) => !isDropped);
  const isDaily = ({ recording }: SavedRun<ProfileTypes>, day: string): boolean =>
    recording.day === day && recording.setup.mode === rulebook.daily.mode;
  return {
    daily(day, language) {
      const result = dailies.on(day);
      if (!result) return { name: runs().some((run) => isDaily(run, day)) ? 'started' : 'waiting' };
      if (result.unranked) return { name: 'missed' };
      const { formatScore = String } = modeOf(rulebook, modeOfDaily(rulebook, result));
      return { name: 'done', score: formatScore(result.score, language), isSlowed: result.slowed ?? false };
    },
    streak: (today) => dailies.streak(today),
    savedRun(today) {
      const run = runs().find((each) => !isDaily(each, today));
      return run && { mode: run.recording.setup.mode, savedAt: run.isUndated ? undefined : run.savedAt };
    },
    sync: () => profile.sync(),
  };
}
