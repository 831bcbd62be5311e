import type { Flow, Inbox } from '@arcade/flow';
import { browserPads, Gamepads, isChord, isTextField, keyName, PAD, type Swipe } from '@arcade/input';
import type { Signal } from '@preact/signals-core';
import type { Device, Game, GameTypes } from '../game';
import { focusablesIn, moveFocus } from './focus';
import { actionOf, SYSTEM_BINDINGS, type Keymap, type Trigger } from './keymap';
import { NameTyping } from './name-typing';
import type { PlayInput } from './play-input';
import type { Remapping } from './remapping';
import type { StrayPresses } from './stray-presses';

const POLL_MS = { connected: 16, searching: 500 };

const DIRECTIONS: Readonly<Partial<Record<Trigger, Swipe>>> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
  [PAD.up]: 'up',
  [PAD.right]: 'right',
  [PAD.down]: 'down',
  [PAD.left]: 'left',
};

interface Parts<G extends GameTypes> {
  pace: Game<G>['pace'];
  flow: Pick<Flow<G>, 'state' | 'screen' | 'pause' | 'resume' | 'restart' | 'back'>;
  inbox: Pick<Inbox<G>, 'progress' | 'cancel'>;
  keymap: Keymap<G>;
  play: PlayInput<G>;
  remapping: Remapping<G>;
  strays: StrayPresses<G>;
  device: Signal<Device>;
  /** A pad's button is the only gesture that raises no event. */
  onPadPress: () => void;
}

const primary = (): HTMLElement | null => document.querySelector('#menu [data-primary]');

/** Sees each key and pad button first. It keeps those that are for the menus, and leaves the rest to play. */
export class MenuInput<G extends GameTypes> {
  private readonly parts: Parts<G>;
  private readonly pads = new Gamepads(browserPads, (button, pressed, pad) =>
    this.onButton(button, pressed, pad),
  );
  private readonly naming: NameTyping<G>;
  private isPadConnected = false;

  constructor(parts: Parts<G>) {
    this.parts = parts;
    this.naming = new NameTyping(parts.keymap, parts.strays);
    addEventListener('keydown', (event) => this.onKey(event), true);
    addEventListener(
      'pointerdown',
      (event) => {
        parts.device.value = event.pointerType === 'mouse' ? 'keyboard' : 'touch';
        parts.remapping.cancel();
        // In an iframe, keys arrive only once the frame has the focus.
        if (!document.hasFocus()) focus();
      },
      true,
    );
    // Later, since the first mention of gamepads stops the page while the browser looks for them.
    setTimeout(() => {
      addEventListener('gamepadconnected', () => (this.isPadConnected = this.pads.poll()));
      this.pollOnTimer();
    }, POLL_MS.searching);
  }

  /** For a frame loop, which reads the pads just before its ticks. */
  poll(): void {
    if (this.isPadConnected) this.isPadConnected = this.pads.poll();
  }

  private readonly pollOnTimer = (): void => {
    const framesDoIt =
      this.isPadConnected && this.parts.flow.state.name === 'playing' && this.parts.pace === 'frames';
    if (!framesDoIt && !document.hidden) this.isPadConnected = this.pads.poll();
    setTimeout(this.pollOnTimer, this.isPadConnected ? POLL_MS.connected : POLL_MS.searching);
  };

  private get isPlaying(): boolean {
    return this.parts.flow.screen === 'playing';
  }

  /** Whether the arrows and the pad move a focus: in menus, and in games played with page controls. */
  private get isNavigating(): boolean {
    return !this.isPlaying || this.parts.pace !== 'frames';
  }

  private onKey(event: KeyboardEvent): void {
    if (!event.key || isChord(event) || event.isComposing) return;
    const { device, remapping, strays, play } = this.parts;
    const key = keyName(event);
    const isTyping = isTextField(event.target);
    const isConfirm = key === 'enter' || (key === 'space' && !isTyping);
    const system = isTyping && key.length === 1 ? undefined : actionOf(SYSTEM_BINDINGS, key);
    const direction = DIRECTIONS[key];
    const movesCaret = isTyping && (direction === 'left' || direction === 'right');
    const consume = (act?: () => void): void => {
      event.preventDefault();
      act?.();
    };
    if (!isTyping) device.value = 'keyboard';

    if (event.repeat ? isConfirm || system || remapping.isListening : strays.isEcho(key, isConfirm))
      consume();
    else if (remapping.isListening && key !== 'tab') consume(() => remapping.take(key));
    else if (this.parts.flow.screen === 'over' && !isTyping && /^\p{L}$/u.test(event.key))
      this.naming.take(event);
    else if (system) consume(() => this.runSystem(system, key === 'escape'));
    else if (play.actionOf(key) !== undefined) return;
    else if (direction && this.isNavigating && !movesCaret) consume(() => this.navigate(direction));
    else if (isConfirm && !this.isPlaying) this.confirm(event);
  }

  /** Enter or Space. A focused button keeps them, unless it is a choice that is already made. */
  private confirm(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (target.matches('button:not([aria-pressed=true]), a, summary')) return;
    event.preventDefault();
    if (this.parts.flow.screen === 'over' && isTextField(target)) {
      primary()?.focus();
      this.parts.strays.guardResult();
    } else primary()?.click();
  }

  private navigate(direction: Swipe): void {
    if (!this.parts.strays.isResultGuarded()) moveFocus(document.body, direction);
  }

  private onButton(button: number, pressed: boolean, pad: number): void {
    const { device, remapping, strays, play } = this.parts;
    if (!pressed) return play.releaseButton(button, pad);
    const direction = DIRECTIONS[button];
    device.value = 'pad';
    this.parts.onPadPress();
    if (remapping.isListening) remapping.take(button);
    else if (strays.isEcho(button, button === PAD.a) || play.pressButton(button, pad)) return;
    else if (button === PAD.start) this.runSystem('pause', false, true);
    else if (!this.isNavigating) return;
    else if (direction) this.navigate(direction);
    else if (button === PAD.a) pressFocused();
    else if (button === PAD.b && !this.isPlaying) this.back();
  }

  private runSystem(action: 'pause' | 'restart', isBack: boolean, starts = false): void {
    const { flow } = this.parts;
    const { state } = flow;
    if (action === 'restart') {
      if ('attempt' in state) flow.restart();
    } else if (this.isPlaying) flow.pause();
    else if (isBack) this.back();
    else if (state.name === 'paused') flow.resume();
    else if (starts || (state.name === 'replay' && state.pages.length === 0)) primary()?.click();
  }

  private back(): void {
    const { flow, inbox, strays } = this.parts;
    if (inbox.progress.value !== undefined) inbox.cancel();
    else if (!strays.isResultGuarded()) flow.back();
  }
}

function pressFocused(): void {
  const focused = document.activeElement;
  (focused instanceof HTMLElement && focusablesIn(document).includes(focused) ? focused : primary())?.click();
}
