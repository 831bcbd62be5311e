import {
  checkPacked,
  MAX_PARCEL_BYTES,
  openParcel,
  packRecording,
  Refusal,
  replay,
  unpackRecording,
  wrapParcel,
  type Packed,
  type Recording,
} from '@arcade/sim';
import * as v from 'valibot';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { makeBackup, mergeBackup } from '../storage/backup';
import { utcDay } from '../storage/daily';
import { verify } from './screening';

/** Past this, chat programs and some browsers cut a link. */
const LONGEST_LINK = 8000;

/** What comes from outside the page and what leaves it: replays, challenges and backups. */
export class Exchange<G extends GameTypes> {
  /** A run by older rules. It cannot be played back, but its seed can be played. */
  outdated: { packed: Packed; mode: G['setup']['mode'] } | undefined;
  private readonly shell: Shell<G>;
  private hasRefused = false;

  constructor(shell: Shell<G>) {
    this.shell = shell;
  }

  /** Opens a link or a file. A backup changes what is stored, so only the player may bring one in, never the address. */
  open(source: string | File, isFromAddress = false): void {
    const { game, profile, director, menu } = this.shell;
    this.explainingRefusals(async () => {
      if (source instanceof File && source.size > MAX_PARCEL_BYTES) throw new Refusal('tooLarge');
      const { kind, content } = await openParcel(source instanceof File ? await source.text() : source);
      if (kind === 'replay') return this.screen(content);
      if (isFromAddress) throw new Refusal('damaged');
      mergeBackup(game, profile, content);
      director.pause();
      director.showTitle();
      menu.open('scores');
      menu.notify(profile.text.imported);
    });
  }

  watch(packed: Packed): void {
    this.explainingRefusals(() => this.screen(packed));
  }

  /** Today's run if one is saved; else today's seed, against today's best if there is one. */
  playDaily(): void {
    const { game, profile, director } = this.shell;
    const day = utcDay(Date.now());
    const save = profile.saves.all(game.dailyMode).find(({ recording }) => recording.day === day);
    if (save) director.restore(save);
    else director.begin({ day, rival: this.dailyRival(day) }, game.dailyMode);
  }

  /** By link where one can carry it, and else as a file. */
  async shareRun(recording: Recording<G>, message: string): Promise<void> {
    const parcel = await wrapParcel('replay', packRecording(recording));
    const link = `${pageAddress() ?? ''}#${parcel}`;
    if (pageAddress() && link.length <= LONGEST_LINK && (await this.shareText(`${message}\n${link}`))) return;
    this.download('replay', `${message}\n${link}\n`, this.shell.profile.text.sendFile);
  }

  /** False if the browser allows neither its share sheet nor the clipboard. */
  async shareText(text: string): Promise<boolean> {
    const { menu, profile, input } = this.shell;
    try {
      if (input.device === 'touch' && 'share' in navigator) await navigator.share({ text });
      else await navigator.clipboard.writeText(text).then(() => menu.notify(profile.text.copied));
      return true;
    } catch (error) {
      // Closing the share sheet is an answer, not a failure.
      return error instanceof DOMException && error.name === 'AbortError';
    }
  }

  async exportData(): Promise<void> {
    const { game, profile, menu } = this.shell;
    const backup = makeBackup(game, profile);
    let parcel = await wrapParcel('backup', backup);
    // Room is left under the import limit for line breaks that mail may add.
    const isTooLarge = (): boolean => parcel.length > MAX_PARCEL_BYTES * 0.9;
    const lostReplays = isTooLarge();
    backup.replays.sort((a, b) => a.replay.picks.length - b.replay.picks.length);
    while (isTooLarge() && backup.replays.pop()) parcel = await wrapParcel('backup', backup);
    this.download('backup', `${parcel}\n`);
    if (lostReplays) menu.notify(profile.text.replaysLeftOut);
  }

  download(kind: string, text: string, advice = ''): void {
    const { game, profile, menu } = this.shell;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
    link.download = `${game.rules.id}-${kind}-${utcDay(Date.now())}.txt`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    menu.notify(`${profile.text.savedAs(link.download)} ${advice}`);
  }

  private dailyRival(day: string): Recording<G> | undefined {
    const { game, profile } = this.shell;
    const best = profile.records.dailyBest(day);
    const packed = best && profile.records.replayOf(best);
    try {
      if (packed?.version !== game.rules.version) return undefined;
      return replay(game.rules, unpackRecording(game.rules, packed)).recording;
    } catch {
      // A damaged replay costs the rival, not the day's run.
      return undefined;
    }
  }

  private async screen(data: unknown): Promise<void> {
    const { game, profile, director, menu } = this.shell;
    const packed = checkPacked(game.rules, data);
    if (packed.version === game.rules.version) {
      const recording = unpackRecording(game.rules, packed);
      await game.prepareReplay?.(recording);
      director.watch(await verify(game.rules, recording));
      return;
    }
    const mode = v.is(v.object({ mode: v.string() }), packed.setup) ? packed.setup.mode : undefined;
    this.outdated = { packed, mode: profile.records.mode(mode).id };
    director.pause();
    director.showTitle();
    menu.open('outdated');
  }

  private explainingRefusals(task: () => Promise<void>): void {
    const { menu, profile } = this.shell;
    // The last refusal must not outlive a success.
    if (this.hasRefused) menu.notify('');
    this.hasRefused = false;
    task().catch((error: unknown) => {
      this.hasRefused = true;
      menu.notify(profile.text.refusals[error instanceof Refusal ? error.reason : 'damaged']);
    });
  }
}

/** Absent for a page opened from disk, whose path means nothing to a friend and may name its owner. */
export function pageAddress(): string | undefined {
  return location.protocol.startsWith('http') ? location.origin + location.pathname : undefined;
}
