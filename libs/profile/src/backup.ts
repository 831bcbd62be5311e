import { keyOf, MOST_ROWS, type Row } from '@arcade/scores';
import {
  awardsFormat,
  identityOf,
  integer,
  listUpTo,
  packRecording,
  tableUpTo,
  textUpTo,
  unlessRefused,
  type Packed,
  type Recording,
} from '@arcade/sim';
import * as v from 'valibot';
import { MOST_DAYS } from './dailies';
import { duelsFormat } from './duels';
import { logFormat } from './log';
import { choicesSchema } from './preferences';
import type { Profile, ProfileTypes } from './profile';
import type { SavedMarks } from './saves';

export const BACKUP_VERSION = 2;

const MOST_MODES = 64;
const MOST_RUNS = 5000;

export const backupHeaderSchema = v.object({ game: textUpTo(64), version: integer(1) });

/** Scores, replays and saves are checked one by one later, so that a bad one costs none of the others. */
export const backupSchema = v.object({
  ...backupHeaderSchema.entries,
  settings: choicesSchema,
  options: choicesSchema,
  boards: tableUpTo(listUpTo(v.unknown(), MOST_ROWS), MOST_MODES),
  daily: listUpTo(v.unknown(), MOST_DAYS),
  replays: listUpTo(v.unknown(), MOST_RUNS),
  saves: listUpTo(v.unknown(), MOST_RUNS),
  progress: v.optional(v.unknown()),
  // Version 1 has none of these.
  remaps: v.optional(choicesSchema, {}),
  finished: v.optional(logFormat.schema, []),
  seen: v.optional(logFormat.schema, []),
  duels: v.optional(duelsFormat.schema, []),
  awards: v.optional(awardsFormat.schema, {}),
  packs: v.optional(listUpTo(v.unknown(), MOST_RUNS), []),
});

export type Backup = v.InferOutput<typeof backupSchema>;

/** A save carries no state: an import works that out from the moves, and so has nothing to take on trust. */
interface BackedUpSave extends SavedMarks {
  recording: Packed;
  rival?: Packed;
}

/** All that a profile holds. */
export function makeBackup<G extends ProfileTypes>(profile: Profile<G>): Backup {
  const { rulebook, results } = profile;
  const entries = new Map(results.entries().map((entry) => [keyOf(entry), entry]));
  const boards = results.boardNames.map((id): [string, Row[]] => [id, results.board(id).everyRow()]);
  return {
    game: rulebook.rules.id,
    version: BACKUP_VERSION,
    settings: profile.settings.choices(),
    options: profile.options.choices(),
    remaps: profile.remaps.choices(),
    boards: Object.fromEntries(boards),
    daily: results.dailies.all(),
    replays: [...entries.values()].flatMap((entry) => {
      const replay = results.replays.of(entry);
      return replay ? [{ entry, replay }] : [];
    }),
    saves: profile
      .savedRuns()
      .flatMap(({ recording, savedAt, isUndated, isDropped }) =>
        backedUp(profile, recording, { savedAt, isUndated, isDropped }),
      ),
    progress: profile.progress,
    finished: results.finished.lines(),
    seen: profile.seen.lines(),
    duels: results.duels.all(),
    awards: profile.awards,
    packs: results.packs.members(),
  };
}

function backedUp<G extends ProfileTypes>(
  { saves }: Profile<G>,
  header: Omit<Recording<G>, 'moves'>,
  marks: SavedMarks,
): BackedUpSave[] {
  // A save that cannot be opened here must not stop the rest from being backed up.
  const run = unlessRefused(() => saves.load(identityOf(header)));
  if (!run) return [];
  return [
    { ...marks, recording: packRecording(run.recording), rival: run.rival && packRecording(run.rival) },
  ];
}
