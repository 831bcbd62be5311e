import type { Clock } from '@arcade/loop';
import type { Profile, ProfileTypes, SavedRun } from '@arcade/profile';
import { dayAt, identityOf, Refusal, type Save } from '@arcade/sim';
import type { Step } from './match';
import type { Pace } from './stage';

/** A game against the clock wakes once a second, so saves are never more than five seconds apart. */
const SAVE_EVERY_MS = 4000;
/** A run with no move and less than this on its clock is not worth bringing back. */
const BLANK_SECONDS = 10;

/** Decides when a run is saved, and which saved runs are offered. */
export class Keeper<G extends ProfileTypes> {
  private readonly profile: Profile<G>;
  private readonly pace: Pace;
  private readonly clock: Clock;
  private savedAt = 0;

  constructor(profile: Profile<G>, pace: Pace, clock: Clock) {
    this.profile = profile;
    this.pace = pace;
    this.clock = clock;
  }

  /** After each turn, and every few seconds of action. */
  isSaveDue(step: Step): boolean {
    return (step === 'command' && this.pace !== 'frames') || this.clock.now() - this.savedAt >= SAVE_EVERY_MS;
  }

  save(run: Save<G>): void {
    this.savedAt = this.clock.now();
    this.profile.save(run);
  }

  /** Sets a run aside, and says whether it can be brought back. A further copy, from another tab, is left as it is. */
  drop(run: Save<G>): boolean {
    const { recording } = run;
    // A puzzle's first try is the only one that counts, however little of it was played.
    const isFirstTry = this.profile.rulebook.isPuzzle && !recording.practice && (recording.day ?? run.rival);
    const isBlank = recording.moves.length === 0 && this.secondsOf(recording) < BLANK_SECONDS && !isFirstTry;
    this.profile.save(run, { isDropped: !isBlank });
    const isCurrent = this.profile.freshnessOf(recording) === 'current';
    if (isBlank && isCurrent) this.profile.saves.remove(identityOf(recording));
    return isCurrent && !isBlank;
  }

  /** Nothing if the run is no longer there, or cannot be read. */
  load(id: string): Save<G> | undefined {
    try {
      return this.profile.saves.load(id);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** The run that the title offers to resume. With a seed in the address, only a run on that seed will do. */
  offered(mode: string, seed: number | undefined): SavedRun<G> | undefined {
    return this.runsOf(mode).find(
      ({ recording, isDropped }) => !isDropped && recording.seed === (seed ?? recording.seed),
    );
  }

  /** Today's unfinished daily. A puzzle's first try comes before any practice, even if it was dropped. */
  daily(): SavedRun<G> | undefined {
    const { rulebook } = this.profile;
    const today = dayAt(this.profile.now());
    const tries = this.runsOf(rulebook.daily.mode).filter(({ recording }) => recording.day === today);
    const firstTry = rulebook.isPuzzle ? tries.find(({ recording }) => !recording.practice) : undefined;
    return firstTry ?? tries.find(({ isDropped }) => !isDropped);
  }

  secondsOf({ ticks }: { ticks: number }): number {
    return ticks / (this.profile.rulebook.rules.time?.ticksPerSecond ?? 1);
  }

  private runsOf(mode: string): SavedRun<G>[] {
    return this.profile.savedRuns().filter(({ recording }) => recording.setup.mode === mode);
  }
}
