import { keyOf, MOST_ROWS, type Entry, type Row } from '@arcade/scores';
import {
  identityOf,
  MOST_AWARDS,
  packRecording,
  type Packed,
  type Recording,
  type RulebookTypes,
} from '@arcade/sim';
import { batch } from '@preact/signals-core';
import type { CheckedBackup } from './check-backup';
import { MOST_DAYS, type Daily } from './dailies';
import { duelsFormat, MOST_DUELS } from './duels';
import type { LogLine } from './log';
import type { Choices, Preferences } from './preferences';
import type { Profile, ProfileTypes } from './profile';

/** What became of an item: it was new here, what was here stays, it failed its check, or the disk was full. */
export type Fate = 'added' | 'kept' | 'damaged' | 'noRoom';

export const IMPORTED_KINDS = ['scores', 'replays', 'saves', 'dailies', 'progress', 'settings'] as const;

/** The fate of each item, as read back from storage afterwards. */
export type ImportReport = Record<(typeof IMPORTED_KINDS)[number], Fate[]>;

/** Someone else's assist would slow every run here, and mark it, without the player having asked. */
const NEVER_IMPORTED = ['speed'];

/** Adds a backup to what is here. Small things go first, so that on a full disk it is replays that are left out. */
export function mergeBackup<G extends ProfileTypes>(
  profile: Profile<G>,
  backup: CheckedBackup<G>,
): ImportReport {
  return batch(() =>
    profile.shelf.store.importing(() => {
      const scores = mergeScores(profile, backup);
      const dailies = mergeDailies(profile, backup);
      const isFull = [...scores, ...dailies].includes('noRoom');
      const progress = [...mergeProgress(profile, backup), ...mergeAwards(profile, backup)];
      const settings = [
        ...mergeChoices(profile.settings, backup.settings),
        ...mergeChoices(profile.options, backup.options),
        ...mergeChoices(profile.remaps, backup.remaps),
      ];
      // A run counts as finished here only if its score is safe, or its save would go with nothing in its place.
      const finishes = isFull ? [] : [...backup.finished, ...finishesIn(profile, backup)];
      profile.results.finished.add(noLaterThan(profile.now(), finishes));
      profile.seen.add(noLaterThan(profile.now(), backup.seen));
      mergeDuels(profile, backup);
      const saves = backup.saves.map((save) => mergeSave(profile, save));
      const replays = [...mergeReplays(profile, backup, isFull), ...mergePacks(profile, backup)];
      return { scores, dailies, progress, settings, saves, replays };
    }),
  );
}

/** A log forgets its oldest lines, so lines from the future would push out all that the player does next. */
function noLaterThan(now: number, lines: LogLine[]): LogLine[] {
  return lines.map(([id, time, score]) => [id, Math.min(time, now), score]);
}

/** Calls `add` for the items that `lacking` picks out, and finds the fate of each by looking again. */
function fatesOf<T>(
  items: (T | undefined)[],
  lacking: () => (item: T) => boolean,
  add: (items: T[]) => void,
): Fate[] {
  const wasLacking = lacking();
  add(items.filter((item) => item !== undefined));
  const isLacking = lacking();
  return items.map((item) => {
    if (item === undefined) return 'damaged';
    if (!wasLacking(item)) return 'kept';
    return isLacking(item) ? 'noRoom' : 'added';
  });
}

function mergeScores<G extends ProfileTypes>(
  { results, now }: Profile<G>,
  { boards, replays }: CheckedBackup<G>,
): Fate[] {
  // A row of version 1 does not name its run, but its replay does.
  const runs = new Map(
    replays.flatMap((replay) =>
      replay?.recording.id === undefined
        ? []
        : [[keyOf(replay.entry), identityOf(replay.recording)] as const],
    ),
  );
  const named = (row: Row): Row => {
    const run = row.run ?? runs.get(keyOf(row));
    // A name from the future could never be changed.
    const namedAt = row.namedAt && Math.min(row.namedAt, now());
    return { ...row, ...(run !== undefined && { run }), ...(namedAt && { namedAt }) };
  };
  return boards.flatMap(([mode, rows]) => {
    const board = results.board(mode);
    const lacking = (): ((row: Row) => boolean) => {
      const here = new Set(board.everyRow().map(keyOf));
      return (row) => !here.has(keyOf(row));
    };
    return fatesOf(rows, lacking, (good) => {
      // Half of the rows that a board can hold are left for the player's own.
      if (good.length > 0 && board.everyRow().length + good.filter(lacking()).length <= MOST_ROWS / 2)
        board.add(good.map(named));
    });
  });
}

function mergeDailies<G extends ProfileTypes>(
  { results: { dailies } }: Profile<G>,
  { daily }: CheckedBackup<G>,
): Fate[] {
  const lacking = (): ((other: Daily) => boolean) => {
    const here = new Map(dailies.all().map((each) => [each.day, each]));
    return (other) => dailies.wouldCount(other, here.get(other.day));
  };
  return fatesOf(daily, lacking, (good) => {
    if (dailies.all().length + good.length <= MOST_DAYS / 2) dailies.add(good);
  });
}

function mergeDuels<G extends ProfileTypes>({ results }: Profile<G>, { duels }: CheckedBackup<G>): void {
  if (duelsFormat.merge(results.duels.all(), duels).length <= MOST_DUELS / 2) results.duels.add(duels);
}

function mergeProgress<G extends ProfileTypes>(profile: Profile<G>, { progress }: CheckedBackup<G>): Fate[] {
  const rules = profile.rulebook.progress;
  if (!rules || progress === undefined) return [];
  const joined = (other: G['progress']): string => JSON.stringify(rules.merge(profile.progress, other));
  const isLacking = (): boolean => joined(progress) !== joined(profile.progress);
  if (!isLacking()) return ['kept'];
  profile.addProgress(progress);
  return [isLacking() ? 'noRoom' : 'added'];
}

function mergeAwards<G extends ProfileTypes>(profile: Profile<G>, { awards }: CheckedBackup<G>): Fate[] {
  return fatesOf(
    Object.entries(awards),
    () => {
      const held = profile.awards;
      return ([id, grade]) => grade > (held[id] ?? 0);
    },
    () => {
      if (Object.keys({ ...profile.awards, ...awards }).length <= MOST_AWARDS / 2) profile.addAwards(awards);
    },
  );
}

function mergeChoices<T extends object>(preferences: Preferences<T>, choices: Choices): Fate[] {
  return Object.entries(choices).map(([field, given]) => {
    const value = preferences.checked(field, given);
    if (value === undefined) return 'damaged';
    if (NEVER_IMPORTED.includes(field) || preferences.isChosen(field)) return 'kept';
    preferences.adopt(field, value);
    return preferences.isChosen(field) ? 'added' : 'noRoom';
  });
}

/** Released games kept no list of finished runs, but each replay tells of one. */
function finishesIn<G extends ProfileTypes>(
  { results }: Profile<G>,
  { replays }: CheckedBackup<G>,
): LogLine[] {
  const finish = ({ date, score }: Entry, replay: Packed | Recording<G> | undefined): LogLine[] =>
    replay?.id === undefined
      ? []
      : [[identityOf(replay as Recording<RulebookTypes>), Math.max(0, Date.parse(date) || 0), score]];
  return [
    ...results.entries().flatMap((entry) => ('run' in entry ? [] : finish(entry, results.replays.of(entry)))),
    ...replays.flatMap((replay) => (replay ? finish(replay.entry, replay.recording) : [])),
  ];
}

function mergeSave<G extends ProfileTypes>(profile: Profile<G>, save: CheckedBackup<G>['saves'][0]): Fate {
  if (!save) return 'damaged';
  const { run, marks } = save;
  if (profile.isFinished(run.recording) || profile.saves.leadOver(run.recording) <= 0) return 'kept';
  const id = identityOf(run.recording);
  const isNew = !profile.saves.find(id);
  // A date in the future would keep the run ahead of the player's own on the title.
  if (profile.save(run, { ...marks, savedAt: Math.min(marks.savedAt, profile.now()) })) return 'added';
  if (isNew) profile.saves.remove(id);
  return 'noRoom';
}

function mergePacks<G extends ProfileTypes>(
  { results, now }: Profile<G>,
  { packs }: CheckedBackup<G>,
): Fate[] {
  return fatesOf(
    packs,
    () => {
      const here = new Set(packs.filter((member) => member && results.packs.has(member.recording)));
      return (member) => !here.has(member);
    },
    (good) => {
      for (const { recording, joinedAt } of good) results.packs.add(recording, Math.min(joinedAt, now()));
    },
  );
}

function mergeReplays<G extends ProfileTypes>(
  { results }: Profile<G>,
  { replays }: CheckedBackup<G>,
  isFull: boolean,
): Fate[] {
  const scored = new Set(results.entries().map(keyOf));
  return replays.map((replay) => {
    if (!replay) return 'damaged';
    if (results.replays.has(replay.entry)) return 'kept';
    // Its score lost to a better one here, such as another try at the same daily.
    if (!scored.has(keyOf(replay.entry))) return isFull ? 'noRoom' : 'kept';
    results.replays.add(replay.entry, packRecording(replay.recording));
    return results.replays.has(replay.entry) ? 'added' : 'noRoom';
  });
}
