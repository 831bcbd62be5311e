import type { Flow, Match } from '@arcade/flow';
import {
  holdRole,
  isChord,
  isTextField,
  keyName,
  listenToFingers,
  listenToKeys,
  SeatedActions,
} from '@arcade/input';
import { computed, effect, untracked } from '@preact/signals-core';
import type { Game, GameTypes, Host } from '../game';
import { lowerDeliberateGuard } from './deliberate';
import { actionOf, type Keymap, type Trigger } from './keymap';

interface Parts<G extends GameTypes> {
  game: Pick<Game<G>, 'controls' | 'pace'>;
  flow: Pick<Flow<G>, 'state' | 'screen' | 'send'>;
  keymap: Keymap<G>;
  host: Host<G>;
}

/** Turns keys, fingers and buttons into commands, each for the seat that owns the device. */
export class PlayInput<G extends GameTypes> {
  private readonly parts: Parts<G>;
  private seated = new SeatedActions<G['action']>([], () => undefined);

  constructor(parts: Parts<G>) {
    const { flow, host } = (this.parts = parts);
    const match = computed(() =>
      'attempt' in flow.state && flow.screen === 'playing' ? flow.state.attempt.match : undefined,
    );
    const running = computed(() => (flow.state.name === 'playing' ? match.value : undefined));
    let seatedFor: Match<G> | undefined;
    effect(() => {
      const [current, isRunning] = [match.value, running.value !== undefined];
      if (current !== seatedFor)
        this.seated = new SeatedActions(current?.seats ?? [], (seat, action, pressed) =>
          this.act(current, seat, action, pressed),
        );
      seatedFor = current;
      if (isRunning) untracked(() => this.tellWhatIsHeld(current));
    });

    listenToKeys(window, { actionFor: (event) => this.actionOfKey(event), seated: () => this.seated });
    listenToFingers(host.stage, (landing) => {
      const held = this.seated.of({ x: landing.clientX / innerWidth, y: landing.clientY / innerHeight });
      const action = (landing.target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      return held && (action ? holdRole(held, landing, action) : parts.game.controls.finger?.(landing, held));
    });
    // A click must not move the focus in play, or the control that took it would swallow the next Space or Enter.
    host.stage.addEventListener('mousedown', (event) => {
      const isOnControl = (event.target as Element).closest('button, input, summary') !== null;
      // With page controls, a click beside them must not take the focus from them either.
      if (!isTextField(event.target) && (isOnControl || parts.game.pace === 'turns')) event.preventDefault();
    });
    addEventListener('contextmenu', (event) => {
      if (flow.screen === 'playing' && !isTextField(event.target)) event.preventDefault();
    });
  }

  /** Nothing outside play. */
  actionOf(trigger: Trigger): G['action'] | undefined {
    return this.parts.flow.screen === 'playing' ? actionOf(this.parts.keymap.bindings, trigger) : undefined;
  }

  /** False if the button has no action just now. */
  pressButton(button: number, pad: number): boolean {
    const action = this.actionOf(button);
    if (action !== undefined) this.seated.of({ pad })?.press(`pad ${pad} ${button}`, action);
    return action !== undefined;
  }

  releaseButton(button: number, pad: number): void {
    this.seated.of({ pad })?.release(`pad ${pad} ${button}`);
  }

  private actionOfKey(event: KeyboardEvent): G['action'] | undefined {
    const key = keyName(event);
    // A player who has bound Ctrl holds it along with other keys.
    const isBoundChord = !event.altKey && !event.metaKey && this.actionOf('control') !== undefined;
    // In an action game a bound key is always the game's, or Tab and then Space would press a toolbar button.
    const isForControl =
      this.parts.game.pace !== 'frames' &&
      (key === 'enter' || key === 'space') &&
      document.activeElement?.matches('button, input, a, summary') === true;
    if (isTextField(event.target) || isForControl || (isChord(event) && !isBoundChord)) return undefined;
    return this.actionOf(key);
  }

  private act(match: Match<G> | undefined, seat: number, action: G['action'], pressed: boolean): void {
    const { game, flow, host } = this.parts;
    const state = match?.seats[seat]?.state;
    // A finger can outlast the match on which it landed.
    if (flow.state.name !== 'playing' || flow.state.attempt.match !== match) return;
    const command = game.controls.command(action, pressed, state, host);
    if (pressed) lowerDeliberateGuard();
    if (command !== undefined) flow.send(command, seat);
  }

  /** A run may have been saved with a key down, and another may have gone down in the countdown. */
  private tellWhatIsHeld(match: Match<G> | undefined): void {
    const actions = Object.keys(this.parts.keymap.bindings);
    this.seated.seats.forEach(({ devices, held }, seat) => {
      for (const action of devices ? actions : []) {
        const isHeld = held.isHeld(action);
        const command = this.parts.game.controls.command(
          action,
          isHeld,
          match?.seats[seat]?.state,
          this.parts.host,
        );
        if (command !== undefined) this.parts.flow.send(command, seat);
      }
    });
  }
}
