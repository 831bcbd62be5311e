import { Board, entrySchema, isSameRun, type Entry, type Store } from '@arcade/scores';
import { packedSchema, packRecording, type Outcome, type Packed, type Recording } from '@arcade/sim';
import * as v from 'valibot';
import type { Game, GameTypes, Mode } from '../game';
import { streak } from './daily';
import { storageKey } from './keys';

export const dailyEntrySchema = v.looseObject({ ...entrySchema.entries, day: v.string() });
export type DailyEntry = v.InferOutput<typeof dailyEntrySchema>;

/** Where a finished run stands. */
export interface Standing<G extends GameTypes> {
  /** Absent if the run is not on the board. */
  entry?: Entry;
  isRecord: boolean;
  progressBefore: G['progress'];
}

/** What finished runs leave behind: boards, the replays of their entries, daily bests and progress. */
export class Records<G extends GameTypes> {
  private readonly game: Game<G>;
  private readonly store: Store;
  private readonly boards = new Map<string, Board>();

  constructor(game: Game<G>, store: Store) {
    this.game = game;
    this.store = store;
  }

  mode(id: string | undefined): Mode<G> {
    return this.game.modes.find((mode) => mode.id === id) ?? this.game.modes[0];
  }

  board(modeId: string): Board {
    const { id, boardKey, lowestWins } = this.mode(modeId);
    const board =
      this.boards.get(id) ?? new Board(this.store, boardKey ?? this.key(`scores:${id}`), lowestWins);
    this.boards.set(id, board);
    return board;
  }

  isRanked(mode: string, state: G['state'], outcome: Outcome): boolean {
    return this.mode(mode).isRanked?.(state, outcome) ?? true;
  }

  /** Another tab wrote `key`. */
  mend(key: string | null): void {
    for (const board of this.boards.values()) if (board.key === key) board.mend();
  }

  dailyBests(): DailyEntry[] {
    return this.store.readList(this.key('daily'), dailyEntrySchema);
  }

  dailyBest(day: string): DailyEntry | undefined {
    return this.dailyBests().find((best) => best.day === day);
  }

  streak(today: string): number {
    return streak(
      this.dailyBests().map(({ day }) => day),
      today,
    );
  }

  progress(): G['progress'] {
    const { progress } = this.game;
    return progress && (this.store.read(this.key('progress'), progress.schema) ?? progress.initial);
  }

  setProgress(progress: G['progress']): void {
    if (progress !== undefined) this.store.write(this.key('progress'), progress);
  }

  replayOf(entry: Entry): Packed | undefined {
    return this.store.read(this.replayKey(entry), packedSchema);
  }

  /** The entries whose replays are kept: those on a board, and the best of the latest daily run. */
  entriesWithReplays(): Entry[] {
    return [...this.game.modes.flatMap(({ id }) => this.board(id).entries()), ...this.dailyBests().slice(-1)];
  }

  handIn(state: G['state'], recording: Recording<G>, outcome: Outcome, username: string): Standing<G> {
    const { setup, slowed, day } = recording;
    const board = this.board(setup.mode);
    const best = board.entries()[0];
    const entry: Entry = {
      username,
      score: outcome.score,
      date: new Date().toISOString(),
      ...(slowed && { slowed }),
    };
    if (this.isRanked(setup.mode, state, outcome)) {
      const enter = (): void => {
        board.enter(entry);
        if (day) this.mergeDaily([{ ...entry, day }]);
      };
      this.changeEntries(enter, (added) => (isSameRun(added, entry) ? packRecording(recording) : undefined));
    }
    const progressBefore = this.progress();
    this.setProgress(this.game.progress?.afterRun(progressBefore, state));
    const isPlaced = board.entries().some((other) => isSameRun(other, entry));
    const isRecord = isPlaced && (best ? board.beats(entry.score, best.score) : entry.score > 0);
    return { entry: isPlaced ? entry : undefined, isRecord, progressBefore };
  }

  mergeDaily(entries: readonly DailyEntry[]): void {
    const bests = new Map<string, DailyEntry>();
    for (const entry of [...this.dailyBests(), ...entries]) {
      const best = bests.get(entry.day);
      if (!best || this.board(this.game.dailyMode).beats(entry.score, best.score))
        bests.set(entry.day, entry);
    }
    this.store.write(
      this.key('daily'),
      [...bests.values()].sort((a, b) => (a.day < b.day ? -1 : 1)),
    );
  }

  /** Keeps the replays in step with a change. Scores go first: on a full disk it is a replay that is left out. */
  changeEntries(change: () => void, replayFor: (added: Entry) => Packed | undefined): void {
    const before = new Set(this.entriesWithReplays().map((entry) => this.replayKey(entry)));
    change();
    const after = new Map(this.entriesWithReplays().map((entry) => [this.replayKey(entry), entry]));
    for (const key of before) if (!after.has(key)) this.store.remove(key);
    for (const [key, entry] of after) {
      const replay = before.has(key) ? undefined : replayFor(entry);
      if (replay) this.store.write(key, replay);
    }
  }

  private replayKey({ date, score }: Entry): string {
    return this.key(`replay:${date}:${score}`);
  }

  private key(name: string): string {
    return storageKey(this.game.rules.id, name);
  }
}
