import { entrySchema, isSameRun } from '@arcade/scores';
import { integer, packedSchema, parsed, Refusal } from '@arcade/sim';
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';
import { choicesSchema } from './preferences';
import type { Profile } from './profile';
import { dailyEntrySchema } from './records';

const VERSION = 1;

const headerSchema = v.object({ game: v.string(), version: integer(1) });

const backupSchema = v.object({
  ...headerSchema.entries,
  settings: choicesSchema,
  options: choicesSchema,
  boards: v.record(v.string(), v.pipe(v.array(entrySchema), v.maxLength(100))),
  daily: v.array(dailyEntrySchema),
  replays: v.array(v.object({ entry: entrySchema, replay: packedSchema })),
  saves: v.array(v.unknown()),
  progress: v.optional(v.unknown()),
});

type Backup = v.InferOutput<typeof backupSchema>;

export function makeBackup<G extends GameTypes>(
  game: Game<G>,
  { settings, options, records, saves }: Profile<G>,
): Backup {
  return {
    game: game.rules.id,
    version: VERSION,
    settings: settings.choices(),
    options: options.choices(),
    boards: Object.fromEntries(game.modes.map(({ id }) => [id, records.board(id).entries()])),
    daily: records.dailyBests(),
    replays: records.entriesWithReplays().flatMap((entry) => {
      const replay = records.replayOf(entry);
      return replay ? [{ entry, replay }] : [];
    }),
    saves: game.modes.flatMap(({ id }) => saves.all(id)),
    progress: records.progress(),
  };
}

/** Adds a backup to what is here. All of it is checked first, so a refusal changes nothing. */
export function mergeBackup<G extends GameTypes>(game: Game<G>, profile: Profile<G>, data: unknown): void {
  const { settings, options, records, saves } = profile;
  const header = parsed(headerSchema, data);
  if (header.game !== game.rules.id) throw new Refusal('otherGame');
  if (header.version > VERSION) throw new Refusal('newer');
  const backup = parsed(backupSchema, data);
  if (Object.keys(backup.boards).some((mode) => records.mode(mode).id !== mode)) throw new Refusal('newer');
  const importedSaves = parsed(v.array(saves.schema), backup.saves);
  const progress =
    game.progress && backup.progress !== undefined
      ? parsed(game.progress.schema, backup.progress)
      : undefined;

  records.changeEntries(
    () => {
      for (const [mode, entries] of Object.entries(backup.boards)) records.board(mode).merge(entries);
      records.mergeDaily(backup.daily);
    },
    (added) => backup.replays.find(({ entry }) => isSameRun(entry, added))?.replay,
  );
  if (progress !== undefined) records.setProgress(game.progress?.merge(records.progress(), progress));
  for (const save of importedSaves) saves.adopt(save);
  settings.merge(backup.settings);
  options.merge(backup.options);
}
