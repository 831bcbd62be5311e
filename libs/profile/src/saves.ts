import { plainFormat, type Format } from '@arcade/scores';
import {
  headerFields,
  highestBy,
  identityOf,
  integer,
  joinSeats,
  listUpTo,
  MOST_OTHER_SEATS,
  otherSeatsOf,
  packedSchema,
  packRecording,
  Refusal,
  unlessRefused,
  unpackRecording,
  type Recording,
  type Rules,
  type RulebookTypes,
  type Save,
  type Schema,
} from '@arcade/sim';
import * as v from 'valibot';
import { blockSchema, MoveBlocks, type Block } from './move-blocks';
import type { Shelf } from './shelf';

/** Besides these, the longest dropped run is kept, so that a flurry of restarts cannot push it out. */
export const DROPPED_KEPT = 5;

export const savedMarksSchema = v.object({
  savedAt: integer(),
  /** `savedAt` is only when it was found, since released saves have no date. */
  isUndated: v.optional(v.boolean()),
  /** The player restarted or began a new game instead. It can still be brought back. */
  isDropped: v.optional(v.boolean()),
});

export type SavedMarks = v.InferOutput<typeof savedMarksSchema>;

/** One seat's run, with all but its earlier moves. */
interface SavedSeat<G extends RulebookTypes> {
  state: G['state'];
  recording: Omit<Recording<G>, 'moves'>;
  moveCount: number;
  lastMoves: Block;
}

/** A run in progress. */
export interface SavedRun<G extends RulebookTypes> extends SavedSeat<G>, SavedMarks {
  others?: SavedSeat<G>[];
  /** Whom the run to beat is from, if there is one: a friend's name, or '' for an unnamed one or the player. */
  rival?: string;
}

const rivalFormat = plainFormat(packedSchema);

const partsOf = (id: string): string => `run-part:${id}:`;

/** Above zero if `a` has got further. */
function leadIn(a: Length, b: Length): number {
  return a.recording.ticks - b.recording.ticks || a.moveCount - b.moveCount;
}

interface Length {
  recording: { ticks: number };
  moveCount: number;
}

/** Of two copies of a run, the one that has got further wins. */
export function mergeSavedRuns<G extends RulebookTypes>(a: SavedRun<G>, b: SavedRun<G>): SavedRun<G> {
  return highestBy<SavedRun<G>>(({ recording, moveCount, savedAt }) => [recording.ticks, moveCount, savedAt])(
    a,
    b,
  );
}

/** Runs in progress, each under its own identity. There may be any number. */
export class Saves<G extends RulebookTypes> {
  private readonly shelf: Shelf;
  private readonly rules: Rules<G>;
  private readonly blocks: MoveBlocks<G>;
  private readonly format: Format<SavedRun<G>>;

  constructor(shelf: Shelf, rules: Rules<G>) {
    this.shelf = shelf;
    this.rules = rules;
    this.blocks = new MoveBlocks(shelf, rules);
    const seat = v.object({
      state: rules.schemas.state,
      recording: v.object({
        ...headerFields,
        version: integer(0, rules.version),
        setup: rules.schemas.setup,
      }),
      moveCount: integer(),
      lastMoves: blockSchema,
    });
    const schema: Schema<SavedRun<G>> = v.object({
      ...savedMarksSchema.entries,
      ...seat.entries,
      others: v.optional(listUpTo(seat, MOST_OTHER_SEATS)),
      rival: headerFields.sender,
    });
    const needs = (run: SavedRun<G>): (string | undefined)[] =>
      [run, ...(run.others ?? [])].map(({ lastMoves: { previous } }) => previous && shelf.keyOf(previous));
    this.format = { schema, merge: mergeSavedRuns, needs };
  }

  /** Latest first, dropped ones included. */
  all(): SavedRun<G>[] {
    return this.shelf
      .names('run:')
      .flatMap((name) => this.shelf.read(name, this.format) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): SavedRun<G> | undefined {
    return this.shelf.read(`run:${id}`, this.format);
  }

  /** Above zero if this copy has got further than the stored one, and below zero if it is behind. */
  leadOver(recording: Recording<G>): number {
    const stored = this.find(identityOf(recording));
    return stored ? leadIn({ recording, moveCount: recording.moves.length }, stored) : 1;
  }

  /** A copy that may be played on. It throws a `Refusal` if a part is missing. */
  load(id: string): Save<G> {
    const saved = this.find(id);
    if (!saved) throw new Refusal('notFound');
    const read = ({ state, recording, lastMoves, moveCount }: SavedSeat<G>): Save<G> => ({
      state: structuredClone(state),
      recording: { ...recording, moves: this.blocks.read(lastMoves, moveCount) },
    });
    const rival = this.shelf.read(`${partsOf(id)}rival`, rivalFormat);
    return {
      ...joinSeats(read(saved), saved.others?.map(read) ?? []),
      // A rival that is damaged, or was played by older rules, is lost alone.
      rival:
        rival?.version === this.rules.version
          ? unlessRefused(() => unpackRecording(this.rules, rival))
          : undefined,
    };
  }

  /** A copy that is behind the stored one changes nothing. True if the disk has this copy or a further one. */
  write(run: Save<G>, marks: SavedMarks): boolean {
    const { recording, rival } = run;
    if (this.leadOver(recording) < 0) return true;
    const id = identityOf(recording);
    const rivalName = `${partsOf(id)}rival`;
    if (rival && !this.shelf.has(rivalName)) this.shelf.merge(rivalName, rivalFormat, packRecording(rival));
    return this.shelf.merge(`run:${id}`, this.format, {
      ...marks,
      ...this.writeSeat(id, run),
      ...(recording.others && { others: otherSeatsOf(run).map((other) => this.writeSeat(id, other)) }),
      rival: rival && (rival.sender ?? ''),
    });
  }

  private writeSeat(id: string, { state, recording: { moves, ...header } }: Save<G>): SavedSeat<G> {
    delete header.others;
    return {
      state: structuredClone(state),
      recording: header,
      moveCount: moves.length,
      lastMoves: this.blocks.write(partsOf(id), moves),
    };
  }

  remove(id: string): void {
    for (const name of [`run:${id}`, ...this.shelf.names(partsOf(id))]) this.shelf.remove(name);
  }

  forgetOldDrops(isSpared: (run: SavedRun<G>) => boolean): void {
    const older = this.all()
      .filter((run) => run.isDropped && !isSpared(run))
      .slice(DROPPED_KEPT);
    for (const { recording } of older.sort(leadIn).slice(0, -1)) this.remove(identityOf(recording));
  }
}
