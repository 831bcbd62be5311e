import type { Format } from '@arcade/scores';
import {
  boardFor,
  hashOf,
  highestBy,
  integer,
  leadOf,
  modeOf,
  packedSchema,
  packRecording,
  type Packed,
  type Recording,
  type Rulebook,
  type RulebookTypes,
} from '@arcade/sim';
import * as v from 'valibot';
import type { Shelf } from './shelf';

const memberSchema = v.object({ joinedAt: integer(), run: packedSchema });

/** A friend's best run on a track, and when a link of theirs was last opened. */
export type Member = v.InferOutput<typeof memberSchema>;

/** For each track, the runs of the friends whose links the player has opened. */
export class Packs<G extends RulebookTypes> {
  private readonly shelf: Shelf;
  private readonly rulebook: Rulebook<G>;
  private readonly format: Format<Member>;

  constructor(shelf: Shelf, rulebook: Rulebook<G>) {
    const better = highestBy<Packed>(({ setup, slowed, result }) => [
      Number(!slowed),
      leadOf(modeOf(rulebook, (setup as Partial<G['setup']> | null)?.mode), result?.score ?? 0, 0),
    ]);
    this.shelf = shelf;
    this.rulebook = rulebook;
    this.format = {
      schema: memberSchema,
      merge: (a, b) => ({ joinedAt: Math.max(a.joinedAt, b.joinedAt), run: better(a.run, b.run) }),
    };
  }

  /** Those of one board, or of all. The latest to join comes first. */
  members(board?: string): Member[] {
    return this.shelf
      .names(board === undefined ? 'pack:' : `pack:${board}:`)
      .flatMap((name) => this.shelf.read(name, this.format) ?? [])
      .sort((a, b) => b.joinedAt - a.joinedAt);
  }

  has(recording: Recording<G>): boolean {
    return this.shelf.has(this.nameOf(recording));
  }

  /** It does nothing in a mode that has no tracks. */
  add(recording: Recording<G>, joinedAt: number): void {
    if (modeOf(this.rulebook, recording.setup.mode).tracks)
      this.shelf.merge(this.nameOf(recording), this.format, { joinedAt, run: packRecording(recording) });
  }

  private nameOf({ setup, sender = '' }: Recording<G>): string {
    const friend = hashOf(sender.normalize('NFC').toLowerCase()).toString(36);
    return `pack:${boardFor(this.rulebook, setup)}:${friend}`;
  }
}
