import {
  browserPads,
  Gamepads,
  HeldActions,
  holdRole,
  isChord,
  isTextField,
  keyName,
  listenToFingers,
  listenToKeys,
  PAD,
  type Bindings,
  type Swipe,
} from '@arcade/input';
import type { Device, GameTypes } from '../game';
import type { Shell } from '../shell';
import { moveFocus } from './focus';
import { actionOf, SYSTEM_BINDINGS, type Trigger } from './remap';
import { RestartGuard } from './restart-guard';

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

/** Sends each key, finger and button where it belongs: to the run, to the menus, or to a binding being set. */
export class Input<G extends GameTypes> {
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** While set, it takes the next key or button instead of the page. */
  capture: ((trigger: Trigger) => void) | undefined;
  readonly guard = new RestartGuard();
  readonly held = new HeldActions<G['action']>((action, pressed) => this.act(action, pressed));
  private readonly shell: Shell<G>;
  private readonly pads = new Gamepads(browserPads, (button, pressed) => this.onButton(button, pressed));
  private padConnected = false;
  private bound: { settings: object; options: object; bindings: Bindings<G['action']> } | undefined;

  constructor(shell: Shell<G>) {
    this.shell = shell;
  }

  get bindings(): Bindings<G['action']> {
    const { game, profile } = this.shell;
    const { settings, options } = profile;
    // Worked out again only after a change: it is read at every press.
    if (this.bound?.settings !== settings.current || this.bound.options !== options.current) {
      const defaults = Object.entries(game.controls.bindings(options.current) as Bindings<string>);
      const bindings = Object.fromEntries(
        defaults.map(([action, binding]) => [action, settings.current.bindings[action] ?? binding]),
      ) as Bindings<G['action']>;
      this.bound = { settings: settings.current, options: options.current, bindings };
    }
    return this.bound.bindings;
  }

  listen(): void {
    const { game, host, synth } = this.shell;
    addEventListener('keydown', (event) => this.onKey(event), true);
    listenToKeys(window, this.held, (key, typing) =>
      typing || this.isForControl(key) ? undefined : this.actionFor(key),
    );
    listenToFingers(host.stage, (landing) => {
      const action = (landing.target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      return action ? holdRole(this.held, landing, action) : game.controls.finger?.(landing, this.held, host);
    });
    // A click must not move the focus in play, or the control that took it would swallow the next Space or Enter.
    host.stage.addEventListener('mousedown', (event) => {
      const { target } = event;
      const isOnControl = (target as Element).closest('button, input, summary') !== null;
      // With page controls, a click beside them must not take the focus from them either.
      if (!isTextField(target) && (isOnControl || game.pace === 'turns')) event.preventDefault();
    });
    addEventListener('contextmenu', (event) => {
      if (this.isPlaying && !isTextField(event.target)) event.preventDefault();
    });
    addEventListener(
      'pointerdown',
      (event) => {
        this.use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
        // In an iframe, keys arrive only once the frame has the focus.
        if (!document.hasFocus()) focus();
      },
      true,
    );
    addEventListener(
      'click',
      (event) => {
        if (!this.isGuarded()) return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
    for (const gesture of ['keydown', 'pointerup', 'touchend'])
      addEventListener(gesture, () => synth.unlock(), true);
    // Later, since the first mention of gamepads stops the page while the browser looks for them.
    setTimeout(() => {
      addEventListener('gamepadconnected', () => (this.padConnected = this.pads.poll()));
      this.pollOnTimer();
    }, POLL_MS.searching);
  }

  /** For a frame loop, which reads the pads just before its ticks. */
  readonly poll = (): void => {
    if (this.padConnected) this.padConnected = this.pads.poll();
  };

  private readonly pollOnTimer = (): void => {
    const framesDoIt = this.padConnected && this.isPlaying && this.shell.game.pace === 'frames';
    if (!framesDoIt && !document.hidden) this.padConnected = this.pads.poll();
    setTimeout(this.pollOnTimer, this.padConnected ? POLL_MS.connected : POLL_MS.searching);
  };

  private get isPlaying(): boolean {
    return this.shell.director.screen === 'playing';
  }

  /** Whether the arrows and the pad move a focus: in menus, and in games played with page controls. */
  private get isNavigating(): boolean {
    return !this.isPlaying || this.shell.game.pace !== 'frames';
  }

  private isGuarded(): boolean {
    return this.shell.director.screen === 'over' && this.guard.blocks(performance.now());
  }

  private isForControl(key: string): boolean {
    return (
      (key === 'enter' || key === 'space') &&
      document.activeElement?.matches('button, input, a, summary') === true
    );
  }

  private actionFor(trigger: Trigger): G['action'] | undefined {
    return this.isPlaying ? actionOf(this.bindings, trigger) : undefined;
  }

  private act(action: G['action'], pressed: boolean): void {
    const { game, director } = this.shell;
    if (!this.isPlaying || !director.play) return;
    const command = game.controls.command(action, pressed, director.play.run.state, this.shell.host);
    if (command !== undefined) director.send(command);
  }

  private onKey(event: KeyboardEvent): void {
    if (!event.key || isChord(event) || event.isComposing) return;
    const key = keyName(event);
    const typing = isTextField(event.target);
    if (!typing) this.use('keyboard');
    const isConfirm = key === 'enter' || (key === 'space' && !typing);
    const system = typing && key.length === 1 ? undefined : actionOf(SYSTEM_BINDINGS, key);
    const direction = DIRECTIONS[key];
    const movesCaret = typing && (direction === 'left' || direction === 'right');

    if (event.repeat && (isConfirm || system || this.capture)) event.preventDefault();
    else if (this.capture && key !== 'tab') this.consume(event, () => this.capture?.(key));
    else if (system) this.consume(event, () => this.runSystem(system, key === 'escape'));
    else if (this.isPlaying && this.actionFor(key) !== undefined) return;
    else if (direction && this.isNavigating && !movesCaret)
      this.consume(event, () => this.navigate(direction));
    else if (isConfirm && !this.isPlaying) this.shell.menu.confirm(event);
  }

  private navigate(direction: Swipe): void {
    if (!this.isGuarded()) moveFocus(document.body, direction);
  }

  private consume(event: KeyboardEvent, act: () => void): void {
    event.preventDefault();
    act();
  }

  private onButton(button: number, pressed: boolean): void {
    if (!pressed) return this.held.release(`pad ${button}`);
    const { menu, synth } = this.shell;
    this.use('pad');
    synth.unlock();
    const action = this.actionFor(button);
    const direction = DIRECTIONS[button];
    if (this.capture) this.capture(button);
    else if (action !== undefined) this.held.press(`pad ${button}`, action);
    else if (button === PAD.start) this.runSystem('pause', false, true);
    else if (!this.isNavigating) return;
    else if (direction) this.navigate(direction);
    else if (button === PAD.a) menu.pressFocused();
    else if (button === PAD.b && !this.isPlaying && !this.isGuarded()) menu.back();
  }

  private runSystem(action: 'pause' | 'restart', isBack: boolean, starts = false): void {
    const { director, menu } = this.shell;
    if (action === 'restart') {
      if (director.play && director.screen !== 'replay') director.restart();
    } else if (this.isPlaying) director.pause();
    else if (isBack) menu.back();
    else if (director.screen === 'paused') director.resume();
    else if (director.screening || starts) menu.pressPrimary();
  }

  private use(device: Device): void {
    if (device === this.device) return;
    const changesLayout = device === 'touch' || this.device === 'touch';
    this.device = device;
    this.shell.menu.render();
    if (changesLayout && this.shell.game.pace === 'frames') this.shell.stage.refresh();
  }
}
