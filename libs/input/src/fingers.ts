import type { HeldActions } from './held-actions';

/** What one finger does from landing to lifting. */
export interface FingerRole {
  move?: (event: PointerEvent) => void;
  /** `cancelled` when the browser took the finger away, as for a system gesture. */
  lift?: (event: PointerEvent, cancelled: boolean) => void;
}

/** Follows each finger, pen or mouse press on `area` in the role that `land` gives it, until `signal` aborts. */
export function listenToFingers(
  area: HTMLElement,
  land: (event: PointerEvent) => FingerRole | undefined,
  signal?: AbortSignal,
): void {
  const roles = new Map<number, FingerRole>();
  const page = area.ownerDocument;
  const lift = (event: PointerEvent): void => {
    roles.get(event.pointerId)?.lift?.(event, event.type === 'pointercancel');
    roles.delete(event.pointerId);
  };
  area.addEventListener(
    'pointerdown',
    (event) => {
      const role = event.button === 0 ? land(event) : undefined;
      if (role) roles.set(event.pointerId, role);
    },
    { signal },
  );
  // Or a flick counts as a fling, even with nothing to scroll, and the next tap is spent on stopping it.
  area.addEventListener(
    'touchmove',
    (event) => roles.size > 0 && event.cancelable && event.preventDefault(),
    { passive: false, signal },
  );
  // On the page, since a finger keeps its role after it slides off the area.
  page.addEventListener('pointermove', (event) => roles.get(event.pointerId)?.move?.(event), { signal });
  page.addEventListener('pointerup', lift, { signal });
  page.addEventListener('pointercancel', lift, { signal });
}

/** Holds an action for as long as the finger is down. */
export function holdRole<Action>(
  held: HeldActions<Action>,
  landing: PointerEvent,
  action: Action,
): FingerRole {
  const holder = `finger ${landing.pointerId}`;
  held.press(holder, action);
  return { lift: () => held.release(holder) };
}

export type Swipe = 'up' | 'right' | 'down' | 'left';

/** Reports a swipe each time the finger has travelled `distance` pixels, without waiting for it to lift. */
export function swipeRole(
  landing: PointerEvent,
  distance: number,
  onSwipe: (swipe: Swipe) => void,
): FingerRole {
  let from = landing;
  return {
    move(event) {
      const dx = event.clientX - from.clientX;
      const dy = event.clientY - from.clientY;
      if (Math.hypot(dx, dy) < distance) return;
      from = event;
      if (Math.abs(dx) > Math.abs(dy)) onSwipe(dx < 0 ? 'left' : 'right');
      else onSwipe(dy < 0 ? 'up' : 'down');
    },
  };
}
