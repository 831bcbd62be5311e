import { PressGuard } from '@arcade/input';
import { noChange } from 'lit-html';
import { Directive, directive, type ElementPart } from 'lit-html/directive.js';

/** Longer than the gap in a double tap, and shorter than that of a player who goes briskly through their turns. */
export const SECOND_TAP_MS = 330;

/** Each deliberate control, with the time before which it cannot have been read. */
const marked = new WeakMap<Element, number>();
let raised: { guard: PressGuard; only?: Element } | undefined;

/** Deliberate controls ignore presses until there has been a short quiet. With `only`, that one control does. */
export function guardDeliberate(only?: Element): void {
  raised = { guard: new PressGuard(SECOND_TAP_MS), only };
  raised.guard.raise(performance.now());
}

/** The player has pressed something else, so their next press is no second tap. */
export function lowerDeliberateGuard(): void {
  raised = undefined;
}

/** Judges a press on any control. */
export function isTooHasty(control: Element | null): boolean {
  if (!control || !marked.has(control)) {
    lowerDeliberateGuard();
    return false;
  }
  if (performance.now() < (marked.get(control) ?? 0)) return true;
  if (raised && (raised.only ?? control) === control && raised.guard.blocks(performance.now())) return true;
  guardDeliberate(control);
  return false;
}

class Deliberate extends Directive {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- its parameters give the directive its type
  render(_isOn?: boolean, _readingMs?: number): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [isOn = true, readingMs]: [boolean?, number?]): typeof noChange {
    if (!isOn) marked.delete(element);
    else if (!marked.has(element)) {
      guardDeliberate();
      marked.set(element, readingMs ? performance.now() + readingMs : 0);
    }
    return noChange;
  }
}

/**
 * Marks a button that spends something or cannot be undone: `<button ${deliberate()}>`. It ignores a press, by any
 * device, that comes just after it appeared or was last pressed. One that has to be read first can give the
 * milliseconds that this takes, and ignores even a slow second tap until then.
 */
export const deliberate = directive(Deliberate);
