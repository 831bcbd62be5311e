import { Board, keyOf, type Entry, type Row } from '@arcade/scores';
import {
  boardFor,
  boardOf,
  boardsOf,
  dayAt,
  identityOf,
  leadOf,
  modeOf,
  packRecording,
  type Mode,
  type Outcome,
  type Recording,
  type Rulebook,
  type RulebookTypes,
  type Save,
} from '@arcade/sim';
import { Dailies } from './dailies';
import { Duels, NO_MERIT } from './duels';
import { Log } from './log';
import { Packs } from './packs';
import { Replays } from './replays';
import type { Shelf } from './shelf';

/** A daily that runs past midnight still counts for its day, if it ends within this time. */
const DAILY_GRACE_MS = 3_600_000;

const isOver = (day: string, time: number): boolean => day < dayAt(time - DAILY_GRACE_MS);

/** Where a finished run stands. */
export interface Standing<G extends RulebookTypes> {
  /** As it ended. */
  run: Save<G>;
  outcome: Outcome;
  isRanked: boolean;
  /** Absent if the run is not among the ten best. */
  row?: Row;
  isRecord: boolean;
  /** A daily that was finished after its day was over, and so counts only as an ordinary run. */
  isLate: boolean;
}

/** What finished runs leave behind: scores, replays, daily results and duels. */
export class Results<G extends RulebookTypes> {
  readonly finished: Log;
  readonly replays: Replays;
  readonly dailies: Dailies<G>;
  readonly duels: Duels;
  readonly packs: Packs<G>;
  private readonly modes: Map<string, Mode<G>>;
  private readonly shelf: Shelf;
  private readonly rulebook: Rulebook<G>;

  constructor(shelf: Shelf, rulebook: Rulebook<G>) {
    this.shelf = shelf;
    this.rulebook = rulebook;
    this.finished = new Log(shelf, 'finished');
    this.replays = new Replays(shelf);
    this.dailies = new Dailies(shelf, rulebook);
    this.duels = new Duels(shelf);
    this.packs = new Packs(shelf, rulebook);
    this.modes = boardsOf(rulebook);
  }

  get boardNames(): string[] {
    return [...this.modes.keys()];
  }

  board(id: string): Board {
    const { topTenKey = this.shelf.keyOf(`scores:${id}`), lowestWins } = this.modes.get(id) ?? {};
    return new Board(this.shelf.watched(), {
      key: this.shelf.keyOf(`all-scores:${id}`),
      topTenKey,
      lowestWins,
    });
  }

  /** Every score that may have a replay. */
  entries(): Entry[] {
    return [...this.boardNames.flatMap((id) => this.board(id).everyRow()), ...this.dailies.all()];
  }

  /** Enters a run. Scores are written first, so that on a full disk it is the replay that is left out. */
  add(run: Save<G>, outcome: Outcome, username: string, time: number): Standing<G> {
    const { score } = outcome;
    const { recording, rival } = run;
    const { setup, slowed, day, practice } = recording;
    const board = this.board(boardFor(this.rulebook, setup));
    const entry: Entry = { username, score, date: new Date(time).toISOString(), ...(slowed && { slowed }) };
    const isRanked = boardOf(this.rulebook, run) !== undefined;
    const isLate = day !== undefined && isOver(day, time);
    const row = isRanked && board.wouldPlace(entry) ? { ...entry, run: identityOf(recording) } : undefined;
    const withReplays = (): Entry[] => [
      ...board.topTenOf(slowed ?? false),
      ...this.latestDailies(dayAt(time)),
    ];
    const [before, bestBefore] = [withReplays(), board.best()];

    if (rival?.result && !practice && !slowed && !this.finished.find(identityOf(rival)))
      this.addDuel(rival, identityOf(rival), isRanked ? score : undefined, rival.result.score);
    if (row) board.add([row]);
    // Practice keeps a streak going, but never takes the place of a try that counted.
    if (day !== undefined && !isLate && !(practice && this.dailies.on(day)))
      this.dailies.add([{ ...entry, ...this.dailies.stamp, day, ...(!isRanked && { unranked: true }) }]);
    this.finished.add([[identityOf(recording), time, isRanked ? score : null]]);
    this.moveReplays(before, withReplays(), entry, recording);

    const best = board.best();
    const isRecord =
      row !== undefined &&
      best !== undefined &&
      keyOf(best) === keyOf(row) &&
      (bestBefore !== undefined || score > 0);
    return { run, outcome, isRanked, row, isRecord, isLate };
  }

  /** A daily that is lost counts at once, though the player has yet to accept it. */
  noteConceded({ state, recording: { day, practice } }: Save<G>, username: string, time: number): void {
    if (day === undefined || practice || isOver(day, time)) return;
    const score = this.rulebook.concededScore?.(state);
    if (score !== undefined && !this.dailies.on(day))
      this.dailies.add([{ username, score, date: new Date(time).toISOString(), ...this.dailies.stamp, day }]);
  }

  /** If a friend's run answers one of the player's, this notes the duel and gives the score that was answered. */
  noteAnswer(answer: Recording<G>, score: number | undefined): number | undefined {
    const [run, , own] = this.finished.find(answer.answers ?? '') ?? [];
    if (run === undefined || own === null || answer.practice) return undefined;
    this.addDuel(answer, run, own, score);
    return own;
  }

  /** The last up to today. There may be later ones, from an import or a journey west. */
  private latestDailies(today: string): Entry[] {
    const all = this.dailies.all();
    return all.slice(
      Math.max(
        0,
        all.findLastIndex(({ day }) => day <= today),
      ),
    );
  }

  private addDuel(
    { sender, setup, slowed }: Recording<G>,
    run: string,
    mine?: number,
    theirs?: number,
  ): void {
    const merit = (score?: number): number =>
      score === undefined ? NO_MERIT : leadOf(modeOf(this.rulebook, setup.mode), score, 0);
    if (sender && !slowed)
      this.duels.add([{ run, friend: sender, mine: merit(mine), theirs: merit(theirs) }]);
  }

  /** A replay is kept while its score is in a top ten, or is the latest daily's. Only the player's own play removes one. */
  private moveReplays(before: Entry[], after: Entry[], entry: Entry, recording: Recording<G>): void {
    const inTopTens = this.boardNames.flatMap((id) =>
      [true, false].flatMap((slowed) => this.board(id).topTenOf(slowed)),
    );
    const kept = new Set([...after, ...inTopTens].map(keyOf));
    for (const old of before) if (!kept.has(keyOf(old))) this.replays.remove(old);
    if (kept.has(keyOf(entry))) this.replays.add(entry, packRecording(recording));
  }
}
