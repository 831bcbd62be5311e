import type { Swipe } from '@arcade/input';

const FOCUSABLE =
  ':is(button, input, textarea, a[href], summary, [tabindex="0"]):not(:disabled, [inert] *, [tabindex="-1"])';

const AXES: Record<Swipe, readonly [number, number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export function focusablesIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.getClientRects().length > 0,
  );
}

/** Moves the focus to the nearest control in a direction. Sideways on a slider, it moves the slider. */
export function moveFocus(root: ParentNode, direction: Swipe): void {
  const [dx, dy] = AXES[direction];
  const current = document.activeElement;
  if (dx !== 0 && current instanceof HTMLInputElement && current.type === 'range') {
    // A slider of many steps, such as a replay's, names a longer stride.
    current.stepUp(dx * Number(current.dataset.stride ?? 1));
    current.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const candidates = focusablesIn(root);
  if (!(current instanceof HTMLElement) || !candidates.includes(current)) return candidates[0]?.focus();

  const from = boxOf(current);
  let nearest = current;
  let least = Infinity;
  for (const candidate of candidates) {
    const to = boxOf(candidate);
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const offsetX = (to.left + to.right - from.left - from.right) / 2;
    const offsetY = (to.top + to.bottom - from.top - from.bottom) / 2;
    const [ahead, aside, offset] = dx === 0 ? [gapY, gapX, offsetX] : [gapX, gapY, offsetY];
    const isThatWay = offsetX * dx + offsetY * dy > 0 && ahead > -8;
    // Up and down visit every row; left and right keep to the row if they can.
    const cost = ahead + Math.max(0, aside) * (dx === 0 ? 0.15 : 20) + Math.abs(offset) / 1000;
    if (isThatWay && cost < least) [nearest, least] = [candidate, cost];
  }
  nearest.focus();
}

function boxOf(control: HTMLElement): DOMRect {
  return (control.closest('label') ?? control).getBoundingClientRect();
}
