import type { Flow, Inbox, Page } from '@arcade/flow';
import { makeBackup, type Profile } from '@arcade/profile';
import {
  dayAt,
  limitsPassed,
  linkTo,
  PARCEL_LIMITS,
  Refusal,
  shortLinkTo,
  wrapParcel,
  type Packed,
  type Recording,
} from '@arcade/sim';
import { effect, signal } from '@preact/signals-core';
import { publicAddress } from './browser/address';
import { copyText, download, shareText, type Shared } from './browser/share';
import type { GameTypes } from './game';
import type { Notices } from './notices';
import type { Words } from './words';

/** Discord takes 2,000 characters in a message, and the words before the link need the rest. */
const LONGEST_LINK = 1900;

type SharePage<G extends GameTypes> = Extract<Page<G>, { name: 'share' }>;

/** A challenge, ready to send. */
export interface Draft {
  /** A line and a link. */
  message: string;
  /** The link has the seed and the score, but no moves. */
  isShort: boolean;
  /** The same with all its moves. Absent if the run is past the limits, so that nobody could open it. */
  whole?: string;
}

interface Parts<G extends GameTypes> {
  flow: Pick<Flow<G>, 'state' | 'open'>;
  inbox: Inbox<G>;
  profile: Profile<G>;
  words: Words<G>;
  notices: Notices;
  isTouch: () => boolean;
}

/** Links and files, in and out, and what the player is told of each. */
export class Transfers<G extends GameTypes> {
  /** For the share page. It follows the player's name as it is typed. */
  readonly draft = signal<Draft | undefined>(undefined);
  private readonly parts: Parts<G>;
  private drafting: Promise<Draft> | undefined;
  private refusal: string | undefined;

  constructor(parts: Parts<G>) {
    this.parts = parts;
    effect(() => {
      const page = parts.flow.state.pages.at(-1);
      const drafting = (this.drafting = page?.name === 'share' ? this.draftOf(page) : undefined);
      if (!drafting) this.draft.value = undefined;
      void drafting?.then((draft) => this.drafting === drafting && (this.draft.value = draft));
    });
  }

  open(source: string | File, from: 'player' | 'address' = 'player'): void {
    const read = (file: File): Promise<string> =>
      file.size > PARCEL_LIMITS.backup.text ? Promise.reject(new Refusal('tooLarge')) : file.text();
    this.explain(this.parts.inbox.open(source instanceof File ? read(source) : source, from));
  }

  watch(packed: Packed | undefined): void {
    this.explain(packed ? this.parts.inbox.watch(packed) : Promise.reject(new Refusal('damaged')));
  }

  /** Shows the link, and at once offers it to the share sheet or the clipboard. */
  challenge(run: Omit<SharePage<G>, 'name'>): void {
    this.parts.flow.open({ name: 'share', ...run });
    if (this.drafting) void this.share(this.drafting.then(({ message }) => message));
  }

  async share(text: string | Promise<string>): Promise<void> {
    this.tell(await shareText(text, this.parts.isTouch()));
  }

  async copy(text: string): Promise<void> {
    this.tell(await copyText(text));
  }

  async exportBackup(): Promise<void> {
    this.saveFile('backup', await wrapParcel('backup', makeBackup(this.parts.profile)));
  }

  saveFile(kind: 'backup' | 'replay', text: string): void {
    const { profile, notices, words } = this.parts;
    const name = `${profile.rulebook.rules.id}-${kind}-${dayAt(Date.now())}.txt`;
    download(name, `${text}\n`);
    notices.show(words.shell.savedAs(name));
  }

  private tell(shared: Shared): void {
    const { notices, words } = this.parts;
    notices.show(
      shared === 'copied' ? words.shell.copied : shared === 'refused' ? words.shell.copyByHand : '',
    );
  }

  private async draftOf({ recording: played, isRanked, isOwn }: SharePage<G>): Promise<Draft> {
    const { profile, words } = this.parts;
    const { setup, result, slowed } = played;
    const recording: Recording<G> = isOwn ? { ...played, sender: profile.name || undefined } : played;
    const { title } = words.game;
    const line =
      isRanked && result ? words.shell.dare(title, words.score(setup.mode, result.score, slowed)) : title;
    const address = `${publicAddress() ?? ''}#`;
    const isTooLong = limitsPassed(profile.rulebook, recording, recording.moves.length) !== undefined;
    const link = isTooLong ? undefined : address + (await linkTo(recording));
    const whole = link && link.length < PARCEL_LIMITS.replay.text * 0.9 ? `${line}\n${link}` : undefined;
    if (link && link.length <= LONGEST_LINK) return { message: `${line}\n${link}`, isShort: false, whole };
    const short = await shortLinkTo({ ...recording, result: isRanked ? result : undefined });
    return { message: `${line}\n${address}${short}`, isShort: true, whole };
  }

  private explain(opening: Promise<void>): void {
    const { notices, words } = this.parts;
    // The last refusal must not outlive a success.
    if (notices.current === this.refusal) notices.show('');
    opening.catch((error: unknown) => {
      const { reason, limits } = error instanceof Refusal ? error : new Refusal('damaged');
      this.refusal = limits ? words.shell.tooLong(limits) : words.shell.refusals[reason];
      notices.show(this.refusal);
    });
  }
}
