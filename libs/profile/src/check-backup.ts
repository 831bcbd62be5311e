import { cleanName, entrySchema, rowSchema, type Entry, type Row } from '@arcade/scores';
import {
  boardsOf,
  integer,
  joinSeats,
  packedSchema,
  packRecording,
  parsed,
  readPacked,
  recordingSchema,
  Refusal,
  replaying,
  unlessRefused,
  unpackRecording,
  type Recording,
  type Rulebook,
  type RulebookTypes,
  type Save,
  type Schema,
  type Work,
} from '@arcade/sim';
import * as v from 'valibot';
import { BACKUP_VERSION, backupHeaderSchema, backupSchema, type Backup } from './backup';
import { dailySchema, type Daily } from './dailies';
import { savedMarksSchema, type SavedMarks } from './saves';

/** A player's own run may be this many times longer than a link allows, since nothing stops them playing on. */
export const OWN_RUN_LEEWAY = 20;

/** A backup whose every part has been checked. `undefined` stands for an item that failed. */
export interface CheckedBackup<G extends RulebookTypes> extends Pick<
  Backup,
  'settings' | 'options' | 'remaps' | 'finished' | 'seen' | 'duels' | 'awards'
> {
  boards: [mode: string, rows: (Row | undefined)[]][];
  daily: (Daily | undefined)[];
  replays: ({ entry: Entry; recording: Recording<G> } | undefined)[];
  saves: ({ run: Save<G>; marks: SavedMarks } | undefined)[];
  packs: ({ joinedAt: number; recording: Recording<G> } | undefined)[];
  progress: G['progress'] | undefined;
}

/** Reads a backup, and changes nothing. It throws a `Refusal` if the whole of it is of no use. */
export function* checkingBackup<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  data: unknown,
): Work<CheckedBackup<G>> {
  const header = parsed(backupHeaderSchema, data);
  if (header.game !== rulebook.rules.id) throw new Refusal('otherGame');
  if (header.version > BACKUP_VERSION) throw new Refusal('newer');
  const backup = parsed(backupSchema, data);
  const boards = Object.entries(backup.boards);
  if (boards.some(([name]) => !boardsOf(rulebook).has(name))) throw new Refusal('newer');
  const progress =
    rulebook.progress && backup.progress !== undefined
      ? parsed(rulebook.progress.schema, backup.progress)
      : undefined;

  const steps = backup.replays.length + backup.saves.length;
  const packs: CheckedBackup<G>['packs'] = [];
  for (const member of backup.packs) {
    packs.push(checkedMember(rulebook, member));
    yield 0;
  }
  const replays: CheckedBackup<G>['replays'] = [];
  const saves: CheckedBackup<G>['saves'] = [];
  for (const replay of backup.replays) yield replays.push(checkedReplay(rulebook, replay)) / steps;
  for (const save of backup.saves) {
    const work = checkingSave(rulebook, save);
    let step = work.next();
    for (; !step.done; step = work.next()) yield (replays.length + saves.length + step.value) / steps;
    yield (replays.length + saves.push(step.value)) / steps;
  }
  return {
    ...backup,
    boards: boards.map(([mode, rows]) => [mode, rows.map((row) => checkedEntry(rowSchema, row))]),
    daily: backup.daily.map((daily) => checkedEntry(dailySchema, daily)),
    replays,
    saves,
    packs,
    progress,
  };
}

function checkedEntry<T extends Entry>(schema: Schema<T>, data: unknown): T | undefined {
  const { username } = (data as { username?: unknown } | null) ?? {};
  if (typeof username !== 'string') return undefined;
  const result = v.safeParse(schema, { ...(data as object), username: cleanName(username, '?') });
  return result.success && !Number.isNaN(Date.parse(result.output.date)) ? result.output : undefined;
}

/** Its moves are played when it is watched, and not now. */
function checkedReplay<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  data: unknown,
): CheckedBackup<G>['replays'][0] {
  return unlessRefused(() => {
    const fields = parsed(v.object({ entry: v.unknown(), replay: v.unknown() }), data);
    const entry = checkedEntry(entrySchema, fields.entry);
    return entry && { entry, recording: recordingIn(rulebook, fields.replay) };
  });
}

function checkedMember<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  data: unknown,
): CheckedBackup<G>['packs'][0] {
  return unlessRefused(() => {
    const { joinedAt, run } = parsed(v.object({ joinedAt: integer(), run: v.unknown() }), data);
    const recording = recordingIn(rulebook, run);
    return {
      joinedAt,
      recording: { ...recording, sender: cleanName(recording.sender ?? '', '') || undefined },
    };
  });
}

const saveFieldsSchema = v.object({
  ...savedMarksSchema.entries,
  savedAt: v.optional(savedMarksSchema.entries.savedAt),
  recording: v.unknown(),
  rival: v.optional(v.unknown()),
});

/** The state is worked out from the recording. One that a backup of version 1 holds is not used. */
function* checkingSave<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  data: unknown,
): Work<CheckedBackup<G>['saves'][0]> {
  try {
    const { recording: played, rival, savedAt, ...marks } = parsed(saveFieldsSchema, data);
    const recording = recordingIn(rulebook, played);
    const { playback, others } = yield* replaying(rulebook.rules, recording);
    const isOver = [playback, ...others].every((each) => each.outcome ?? each.recording.result);
    if (isOver) return undefined;
    return {
      run: {
        ...joinSeats({ state: playback.state, recording }, others),
        rival: rival === undefined ? undefined : recordingIn(rulebook, rival),
      },
      marks: savedAt === undefined ? { savedAt: 0, isUndated: true } : { ...marks, savedAt },
    };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * The saves of version 1 list their moves, and everything else packs them. None codes them as a link does,
 * which would let a small file stand for more moves than memory holds.
 */
function recordingIn<G extends RulebookTypes>(rulebook: Rulebook<G>, data: unknown): Recording<G> {
  const isListed = typeof data === 'object' && data !== null && 'moves' in data;
  const packed = isListed
    ? packRecording(parsed(recordingSchema(rulebook.rules), data))
    : parsed(packedSchema, data);
  return unpackRecording(rulebook.rules, readPacked(rulebook, packed, OWN_RUN_LEEWAY));
}
