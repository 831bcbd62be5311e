import type { Flow } from '@arcade/flow';
import { PressGuard } from '@arcade/input';
import { computed, effect } from '@preact/signals-core';
import type { GameTypes } from '../game';
import { guardDeliberate, isTooHasty, SECOND_TAP_MS } from './deliberate';
import type { Trigger } from './keymap';

const RESULT_QUIET_MS = 450;
/** A second press of the same key within this time is an echo of the first. */
const ECHO_MS = 300;
/** In CSS pixels: how far apart the two halves of a double tap can land. */
const DOUBLE_TAP_REACH = 40;

const CONTROLS = 'button, a, label, input, summary, [role=button]';

/** The page as it was when a tap landed. */
interface Tap {
  x: number;
  y: number;
  screen: string;
  controls: Map<Element, { name: string | null; box: DOMRect }>;
  guard: PressGuard;
}

/** Keeps a second tap, or a key that is still being mashed, off whatever has just appeared. */
export class StrayPresses<G extends GameTypes> {
  private readonly flow: Pick<Flow<G>, 'state' | 'screen'>;
  private readonly resultGuard = new PressGuard(RESULT_QUIET_MS);
  private tap: Tap | undefined;
  private isTapStray = false;
  private confirm: { trigger: Trigger; at: number; screen: string; control: Element | null } | undefined;

  constructor(flow: Pick<Flow<G>, 'state' | 'screen'>) {
    this.flow = flow;
    const inPlay = computed(() =>
      'attempt' in flow.state && flow.screen === 'playing' ? flow.state.attempt : undefined,
    );
    effect(() => {
      if (!inPlay.value) return undefined;
      guardDeliberate();
      return () => flow.screen === 'over' && this.guardResult();
    });
    addEventListener('pointerdown', (event) => this.onLanding(event), true);
    addEventListener('click', (event) => this.onClick(event), true);
  }

  /** The result screen takes no press until the player has stopped pressing. */
  guardResult(): void {
    this.resultGuard.raise(performance.now());
  }

  isResultGuarded(): boolean {
    return this.flow.screen === 'over' && this.resultGuard.blocks(performance.now());
  }

  /** Call it for each key and pad button. True for a second Enter, Space or A that would land in play. */
  isEcho(trigger: Trigger, isConfirm: boolean): boolean {
    const { confirm: last, flow } = this;
    const at = performance.now();
    const hasChanged = last && (last.screen !== 'playing' || last.control?.isConnected === false);
    if (hasChanged && last.trigger === trigger && at - last.at < ECHO_MS && flow.screen === 'playing')
      return true;
    const control = document.activeElement?.closest('button') ?? null;
    this.confirm = isConfirm ? { trigger, at, screen: flow.screen, control } : undefined;
    return false;
  }

  private onLanding(event: PointerEvent): void {
    const { tap } = this;
    this.isTapStray =
      tap !== undefined &&
      Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < DOUBLE_TAP_REACH &&
      !this.wasThere(event, tap) &&
      tap.guard.blocks(performance.now());
    if (this.isTapStray) swallow(event);
  }

  private wasThere({ target, clientX: x, clientY: y }: PointerEvent, tap: Tap): boolean {
    const control = (target as Element).closest(CONTROLS);
    if (!control) return tap.screen === this.flow.screen;
    const { name, box } = tap.controls.get(control) ?? {};
    // A button shrinks a little while it is pressed.
    const SLACK = 12;
    const isInside =
      box && x > box.left - SLACK && x < box.right + SLACK && y > box.top - SLACK && y < box.bottom + SLACK;
    return name === control.getAttribute('name') && isInside === true;
  }

  private onClick(event: MouseEvent): void {
    // A key, a pad or a script gives a click that has no count.
    const isPointed = event.detail > 0;
    const isStray = isPointed && this.isTapStray;
    if (isStray || this.isResultGuarded() || isTooHasty((event.target as Element).closest('button')))
      return swallow(event);
    if (!isPointed) return;
    const usable = [...document.querySelectorAll(`:is(${CONTROLS}):not(:disabled, [inert] *)`)];
    this.confirm = undefined;
    this.tap = {
      x: event.clientX,
      y: event.clientY,
      screen: this.flow.screen,
      controls: new Map(
        usable.map((each) => [each, { name: each.getAttribute('name'), box: each.getBoundingClientRect() }]),
      ),
      guard: new PressGuard(SECOND_TAP_MS),
    };
    this.tap.guard.raise(performance.now());
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
