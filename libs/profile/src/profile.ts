import { cleanName, type Disk, type Format, type Row, type Trouble } from '@arcade/scores';
import {
  awardsFormat,
  identityOf,
  playWith,
  Run,
  unlessRefused,
  type Awards,
  type Recording,
  type Rulebook,
  type RulebookTypes,
  type Save,
  type Schema,
} from '@arcade/sim';
import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import { Log } from './log';
import { Preferences } from './preferences';
import { moveReleasedSaves } from './released-saves';
import { Results, type Standing } from './results';
import { Saves, type SavedMarks, type SavedRun } from './saves';
import { remapsSchema, settingsSchema, type Remaps, type Settings } from './settings';
import { Shelf } from './shelf';

const LONGEST_ENDING_TICKS = 3600;

export interface ProfileTypes extends RulebookTypes {
  /** The player's choices that are particular to this game. */
  options: object;
}

/** What a profile needs from its platform. */
export interface ProfilePorts {
  disk: () => Disk;
  /** The time of day, in milliseconds since 1970. */
  now: () => number;
  onTrouble: (trouble: Trouble) => void;
}

/** How a copy of a run compares with what other tabs and imports have stored. */
export type Freshness = 'current' | 'behind' | 'finished';

/** All that one game keeps of its player. */
export class Profile<G extends ProfileTypes> {
  readonly rulebook: Rulebook<G>;
  readonly shelf: Shelf;
  readonly settings: Preferences<Settings>;
  readonly options: Preferences<G['options']>;
  readonly remaps: Preferences<Remaps>;
  readonly results: Results<G>;
  readonly saves: Saves<G>;
  /** The puzzles that the player has tried as a daily or a challenge, or has watched. */
  readonly seen: Log;
  readonly now: () => number;
  private readonly progressFormat: Format<G['progress']> | undefined;
  private readonly storedAwards = computed(() => this.shelf.read('awards', awardsFormat) ?? {});
  private readonly storedProgress: ReadonlySignal<G['progress']>;

  constructor(
    rulebook: Rulebook<G>,
    optionsSchema: Schema<G['options']>,
    { disk, now, onTrouble }: ProfilePorts,
  ) {
    const shelf = new Shelf(rulebook.rules.id, disk, onTrouble);
    this.rulebook = rulebook;
    this.shelf = shelf;
    this.now = now;
    this.settings = new Preferences(shelf, 'settings', settingsSchema, now);
    this.options = new Preferences(shelf, 'options', optionsSchema, now);
    this.remaps = new Preferences(shelf, 'remaps', remapsSchema, now);
    this.results = new Results(shelf, rulebook);
    this.saves = new Saves(shelf, rulebook.rules);
    this.seen = new Log(shelf, 'seen');
    this.progressFormat = rulebook.progress;
    this.storedProgress = computed(
      () => rulebook.progress && (shelf.read('progress', rulebook.progress) ?? rulebook.progress.initial),
    );
    this.takeInReleasedSaves();
  }

  get progress(): G['progress'] {
    return this.storedProgress.value;
  }

  get awards(): Awards {
    return this.storedAwards.value;
  }

  /** Empty if the player has given none. */
  get name(): string {
    return cleanName(this.settings.current.name, '');
  }

  addProgress(progress: G['progress']): void {
    if (this.progressFormat) this.shelf.merge('progress', this.progressFormat, progress);
  }

  addAwards(awards: Awards): void {
    if (Object.entries(awards).some(([id, grade]) => grade > (this.awards[id] ?? 0)))
      this.shelf.merge('awards', awardsFormat, awards);
  }

  /** Runs that can be played on, latest first. */
  savedRuns(): SavedRun<G>[] {
    return this.saves
      .all()
      .filter(({ state, recording }) => !this.rulebook.isDecided?.(state) && !this.isFinished(recording));
  }

  isFinished(recording: Omit<Recording<G>, 'moves'>): boolean {
    return this.results.finished.find(identityOf(recording)) !== undefined;
  }

  freshnessOf(recording: Recording<G>): Freshness {
    if (this.isFinished(recording)) return 'finished';
    return this.saves.leadOver(recording) < 0 ? 'behind' : 'current';
  }

  /** Stores a run in progress and what it has earned so far. False if the disk could not take it. */
  save(run: Save<G>, marks: Partial<SavedMarks> = {}): boolean {
    if (this.isFinished(run.recording)) return true;
    // Later than the stored copy, even if the clock has been put back.
    const savedAt = Math.max(this.now(), (this.saves.find(identityOf(run.recording))?.savedAt ?? 0) + 1);
    return batch(() => {
      this.credit(run);
      this.results.noteConceded(run, this.name, this.now());
      return this.saves.write(run, { savedAt, ...marks });
    });
  }

  /**
   * Enters a run that is over or decided, under `anonymous` if the player has given no name.
   * It gives nothing if the run has been finished before.
   */
  finish(decided: Save<G>, anonymous: string): Standing<G> | undefined {
    const run = this.playedOut(decided);
    const { recording } = run;
    return batch(() => {
      const outcome = this.isFinished(recording) ? undefined : recording.result;
      const standing = outcome && this.results.add(run, outcome, this.name || anonymous, this.now());
      if (standing) this.credit(run);
      if (standing && recording.practice) this.forfeitFirstTry(recording);
      this.saves.remove(identityOf(recording));
      // On a full disk, the room that the save leaves goes to whatever did not fit.
      this.shelf.store.sync();
      return standing;
    });
  }

  /** Once a puzzle has been seen to its end, an unfinished first try at it is practice like any other. */
  forfeitFirstTry({ seed, setup }: Recording<G>): void {
    if (!this.rulebook.isPuzzle) return;
    for (const { recording, rival, isUndated, isDropped } of this.savedRuns()) {
      const isFirstTry = !recording.practice && (recording.day ?? rival) !== undefined;
      if (!isFirstTry || recording.seed !== seed || recording.setup.mode !== setup.mode) continue;
      const run = unlessRefused(() => this.saves.load(identityOf(recording)));
      if (run)
        this.save({ ...run, recording: { ...run.recording, practice: true } }, { isUndated, isDropped });
    }
  }

  /** Enters the saves that were already decided, and removes those whose run was finished elsewhere. */
  settleSaves(anonymous: string): void {
    for (const { state, recording } of this.saves.all()) {
      if (this.isFinished(recording)) this.saves.remove(identityOf(recording));
      else if (this.rulebook.isDecided?.(state))
        unlessRefused(() => this.finish(this.saves.load(identityOf(recording)), anonymous));
    }
  }

  rename(boardName: string, row: Row, username: string): void {
    const board = this.results.board(boardName);
    const namedAt = Math.max(this.now(), ...board.everyRow().map((other) => (other.namedAt ?? 0) + 1));
    batch(() => board.add([{ ...row, username, namedAt }]));
  }

  /** Call it when another tab has written to storage. */
  sync(): void {
    batch(() => {
      this.shelf.store.sync();
      this.takeInReleasedSaves();
      for (const id of this.results.boardNames) this.results.board(id).republish();
    });
  }

  private credit(run: Save<G>): void {
    const { progress, awardsFor } = this.rulebook;
    if (progress) this.addProgress(progress.earnedBy(run, this.progress));
    if (awardsFor && !run.recording.practice) this.addAwards(awardsFor(run));
  }

  /** A decided run still has ticks to go. They are played on a copy, so that its ending can still be shown. */
  private playedOut(run: Save<G>): Save<G> {
    const { state, recording, rival } = run;
    if (recording.result) return run;
    const copy = new Run(this.rulebook.rules, { state: structuredClone(state), recording: { ...recording } });
    return { ...playWith(copy, () => undefined, LONGEST_ENDING_TICKS).save, rival };
  }

  private takeInReleasedSaves(): void {
    const now = this.now();
    moveReleasedSaves(this.shelf, this.rulebook, (save, place) =>
      this.rulebook.rules.outcome(save.state)
        ? true
        : this.save(save, { savedAt: Math.max(0, now - place), isUndated: true }),
    );
  }
}
