import type { Clock } from '@arcade/loop';
import {
  checkingBackup,
  mergeBackup,
  OWN_RUN_LEEWAY,
  type Profile,
  type ProfileTypes,
} from '@arcade/profile';
import { openParcel, Refusal, type Packed, type Work } from '@arcade/sim';
import { effect, signal } from '@preact/signals-core';
import { readingChallenge } from './challenge';
import type { Flow } from './flow';

const LONGEST_TASK_MS = 25;

/** Opens links, files and stored replays, one at a time, without blocking the page. */
export class Inbox<G extends ProfileTypes> {
  /** From 0 to 1, once a check has proved slow. */
  readonly progress = signal<number | undefined>(undefined);
  private readonly flow: Flow<G>;
  private readonly profile: Profile<G>;
  private readonly clock: Clock;
  /** The opening under way. Any other has been cancelled. */
  private task: object | undefined;

  constructor(flow: Flow<G>, profile: Profile<G>, clock: Clock) {
    this.flow = flow;
    this.profile = profile;
    this.clock = clock;
    // A check never takes over a game that was begun meanwhile.
    effect(() => {
      if (flow.screen === 'setup' || flow.screen === 'playing') this.cancel();
    });
  }

  /**
   * Rejects with a `Refusal` that says what is wrong. A backup changes what is stored, so only the player
   * may bring one in, never the address.
   */
  async open(text: string | Promise<string>, source: 'player' | 'address'): Promise<void> {
    const task = this.begin();
    const parcel = await Promise.resolve(text)
      .then(openParcel)
      .catch((error: unknown) => {
        if (this.task === task) throw error;
      });
    if (!parcel || this.task !== task) return;
    const { kind, content } = parcel;
    if (kind === 'replay') {
      const challenge = await this.inSlices(task, readingChallenge(this.profile, content));
      if (challenge) this.flow.showChallenge(challenge);
    } else if (source === 'address') throw new Refusal('damaged');
    else {
      const backup = await this.inSlices(task, checkingBackup(this.profile.rulebook, content));
      if (backup) this.flow.showImported(mergeBackup(this.profile, backup));
    }
  }

  /** For one of the player's own replays. */
  async watch(packed: Packed): Promise<void> {
    const challenge = await this.inSlices(
      this.begin(),
      readingChallenge(this.profile, packed, OWN_RUN_LEEWAY),
    );
    if (challenge?.verdict) this.flow.watch(challenge.verdict);
    else if (challenge) this.flow.showChallenge(challenge);
  }

  cancel(): void {
    this.task = undefined;
    this.progress.value = undefined;
  }

  private begin(): object {
    this.cancel();
    this.flow.pause();
    return (this.task = {});
  }

  /** Gives nothing if the task is cancelled first. */
  private async inSlices<T>(task: object, work: Work<T>): Promise<T | undefined> {
    const { clock } = this;
    try {
      for (let deadline = clock.now() + LONGEST_TASK_MS; this.task === task;) {
        const step = work.next();
        if (step.done) return step.value;
        if (clock.now() < deadline) continue;
        this.progress.value = step.value;
        await new Promise<void>((resolve) => clock.after(0, resolve));
        deadline = clock.now() + LONGEST_TASK_MS;
      }
      return undefined;
    } finally {
      if (this.task === task) this.cancel();
    }
  }
}
