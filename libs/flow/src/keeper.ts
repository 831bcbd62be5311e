import type { Profile, ProfileTypes, SavedRun } from '@arcade/profile';
import { boardFor, dayAt, identityOf, unlessRefused, type Save } from '@arcade/sim';
import type { FlowPorts } from './flow-game';
import type { Step } from './match';
import type { Pace } from './stage';

/** A game against the clock wakes once a second, so saves are never more than five seconds apart. */
const SAVE_EVERY_MS = 4000;
/** A run with no move and less than this on its clock is not worth bringing back. */
const BLANK_SECONDS = 10;
/** Dropping a run that has gone this far is worth a word on how to undo it. */
const NOTABLE = { seconds: 30, turns: 8 };

function isLonger<G extends ProfileTypes>({ recording: a }: Save<G>, { recording: b }: Save<G>): boolean {
  return (a.ticks - b.ticks || a.moves.length - b.moves.length) > 0;
}

/** Decides when a run is saved or dropped, and which saved runs are offered. */
export class Keeper<G extends ProfileTypes> {
  private readonly profile: Profile<G>;
  private readonly pace: Pace;
  private readonly ports: Pick<FlowPorts<G>, 'clock' | 'notify'>;
  private savedAt = 0;

  constructor(profile: Profile<G>, pace: Pace, ports: Pick<FlowPorts<G>, 'clock' | 'notify'>) {
    this.profile = profile;
    this.pace = pace;
    this.ports = ports;
  }

  /** After each turn, and every few seconds of action. */
  isSaveDue(step: Step): boolean {
    return (
      (step === 'command' && this.pace !== 'frames') || this.ports.clock.now() - this.savedAt >= SAVE_EVERY_MS
    );
  }

  save(run: Save<G>): void {
    this.savedAt = this.ports.clock.now();
    this.profile.save(run);
  }

  /**
   * Sets a run aside, and gives the one that an undo should bring back. That is still `earlier`, the run that
   * this one replaced, if this one has hardly begun. A further copy, from another tab, is left as it is.
   */
  drop(run: Save<G>, earlier?: Save<G>): Save<G> | undefined {
    const { profile, ports } = this;
    const { recording } = run;
    const freshness = profile.freshnessOf(recording);
    const isFirstTry = this.isFirstTry(recording, run.rival !== undefined);
    const isBlank = recording.moves.length === 0 && this.secondsOf(recording) < BLANK_SECONDS && !isFirstTry;
    profile.save(run, { isDropped: !isBlank });
    if (freshness === 'behind') ports.notify('keptElsewhere');
    if (freshness !== 'current') return earlier;
    if (isBlank) {
      profile.saves.remove(identityOf(recording));
      return earlier;
    }
    const today = dayAt(profile.now());
    profile.saves.forgetOldDrops(
      (saved) => saved.recording.day === today && this.isFirstTry(saved.recording),
    );
    const turns = this.pace === 'frames' ? 0 : recording.moves.length;
    const isNotable = this.secondsOf(recording) >= NOTABLE.seconds || turns >= NOTABLE.turns;
    if (isNotable) ports.notify('dropped');
    return !isNotable && earlier && isLonger(earlier, run) ? earlier : run;
  }

  dropSaved(saved: SavedRun<G> | undefined): Save<G> | undefined {
    const run = saved && this.load(saved);
    return run && this.drop(run);
  }

  /** Nothing if the run is finished, is no longer there, or cannot be read. */
  load({ recording }: Pick<SavedRun<G>, 'recording'>): Save<G> | undefined {
    if (this.profile.isFinished(recording)) return undefined;
    return unlessRefused(() => this.profile.saves.load(identityOf(recording)));
  }

  /** The run that the title offers to resume. With a seed in the address, only a run on that seed will do. */
  offered(board: string, seed: number | undefined): SavedRun<G> | undefined {
    const { profile } = this;
    return profile
      .savedRuns()
      .find(
        ({ recording, isDropped }) =>
          !isDropped &&
          boardFor(profile.rulebook, recording.setup) === board &&
          recording.seed === (seed ?? recording.seed),
      );
  }

  /** Today's unfinished daily. A puzzle's first try comes before any practice, even if it was dropped. */
  daily(): SavedRun<G> | undefined {
    const { rulebook } = this.profile;
    const today = dayAt(this.profile.now());
    const tries = this.runsOf(rulebook.daily.mode).filter(({ recording }) => recording.day === today);
    const firstTry = tries.find(({ recording }) => this.isFirstTry(recording));
    return firstTry ?? tries.find(({ isDropped }) => !isDropped);
  }

  /** A puzzle's first try at a daily or a challenge is the only one that counts, however little of it was played. */
  private isFirstTry({ practice, day }: SavedRun<G>['recording'], hasRival = false): boolean {
    return this.profile.rulebook.isPuzzle === true && !practice && (day !== undefined || hasRival);
  }

  private secondsOf({ ticks }: { ticks: number }): number {
    return ticks / (this.profile.rulebook.rules.time?.ticksPerSecond ?? 1);
  }

  private runsOf(mode: string): SavedRun<G>[] {
    return this.profile.savedRuns().filter(({ recording }) => recording.setup.mode === mode);
  }
}
