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
  private readonly seated = new SeatedActions<G['action']>((...change) => this.act(...change));

  constructor(parts: Parts<G>) {
    const { flow, host } = (this.parts = parts);
    const match = computed(() =>
      'attempt' in flow.state && flow.screen === 'playing' ? flow.state.attempt.match : undefined,
    );
    const running = computed(() => (flow.state.name === 'playing' ? match.value : undefined));
    effect(() => {
      const [current, isRunning] = [match.value, running.value !== undefined];
      this.seated.seats = current?.seats ?? [];
      if (current && isRunning) untracked(() => this.tellWhatIsHeld(current));
    });

    listenToKeys(window, { actionFor: (event) => this.actionOfKey(event), seated: this.seated });
    listenToFingers(host.stage, (landing) => {
      const target = landing.target as Element;
      const held = this.seated.of({
        area: Number(target.closest<HTMLElement>('[data-seat]')?.dataset.seat ?? 0),
      });
      const action = target.closest<HTMLElement>('[data-action]')?.dataset.action;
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
    if (action !== undefined) this.seated.ofPad(pad)?.press(`pad ${pad} ${button}`, action);
    return action !== undefined;
  }

  releaseButton(button: number, pad: number): void {
    this.seated.release(`pad ${pad} ${button}`);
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

  private act(seat: number, action: G['action'], pressed: boolean): void {
    const { game, flow, host } = this.parts;
    const played = flow.state.name === 'playing' ? flow.state.attempt.match.seats[seat] : undefined;
    if (!played?.devices) return;
    const command = game.controls.command(action, pressed, played.state, host, played.devices.place);
    if (pressed) lowerDeliberateGuard();
    if (command !== undefined) flow.send(command, seat);
  }

  /** A run may have been saved with a key down, and another may be down from the countdown or the last run. */
  private tellWhatIsHeld({ seats }: Match<G>): void {
    const { game, flow, keymap, host } = this.parts;
    const { controls } = game;
    seats.forEach(({ devices, state }, seat) => {
      if (!devices) return;
      for (const action of Object.keys(keymap.bindings)) {
        const isHeld = this.seated.heldAt(seat).isHeld(action);
        const command =
          isHeld && controls.alreadyHeld
            ? controls.alreadyHeld(action, state)
            : controls.command(action, isHeld, state, host, devices.place);
        if (command !== undefined) flow.send(command, seat);
      }
    });
  }
}
