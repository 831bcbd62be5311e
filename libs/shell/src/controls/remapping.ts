import { PAD } from '@arcade/input';
import { signal } from '@preact/signals-core';
import type { GameTypes } from '../game';
import type { Words } from '../words';
import { actionOf, SYSTEM_BINDINGS, type Keymap, type Trigger } from './keymap';
import { nameOf } from './labels';

/** The wait for a key or button to give to an action. Its prompt is up for exactly as long as it listens. */
export class Remapping<G extends GameTypes> {
  private readonly keymap: Keymap<G>;
  private readonly words: Words<G>;
  private readonly notify: (message: string) => void;
  private readonly waiting = signal<{ action: string; refused?: Trigger } | undefined>(undefined);

  constructor(keymap: Keymap<G>, words: Words<G>, notify: (message: string) => void) {
    this.keymap = keymap;
    this.words = words;
    this.notify = notify;
  }

  get prompt(): string | undefined {
    const { action, refused } = this.waiting.value ?? {};
    const text = this.words.shell;
    if (action === undefined) return undefined;
    return refused === undefined ? text.pressFor(this.nameOf(action)) : text.reserved(nameOf(refused, text));
  }

  get isListening(): boolean {
    return this.waiting.value !== undefined;
  }

  listenFor(action: string): void {
    this.notify('');
    this.waiting.value = { action };
  }

  cancel(): void {
    this.waiting.value = undefined;
  }

  take(trigger: Trigger): void {
    const action = this.waiting.value?.action;
    const text = this.words.shell;
    this.cancel();
    if (action === undefined || trigger === 'escape' || trigger === PAD.start) return;
    if (actionOf(SYSTEM_BINDINGS, trigger)) return void (this.waiting.value = { action, refused: trigger });
    const previous = actionOf(this.keymap.bindings, trigger) ?? action;
    const [key, name] = [nameOf(trigger, text), this.nameOf(action)];
    this.keymap.assign(trigger, action);
    this.notify(previous === action ? text.bound(key, name) : text.moved(key, this.nameOf(previous), name));
  }

  private nameOf(action: string): string {
    return this.words.game.actions[action] ?? action;
  }
}
