import type { FingerRole, HeldActions } from '@arcade/input';
import type { Action } from './types';

/** In CSS pixels, and pixels a millisecond. */
const STEP = 26;
const TAP_SLOP = 10;
const FLICK_DISTANCE = 48;
const FLICK_SPEED = 0.9;

const TAP_MS = 350;

/**
 * Drag sideways to move and down to soft-drop; flick down to drop and up to hold;
 * tap to the right of the well's middle to turn clockwise, and to its left to turn anticlockwise.
 */
export function gestureRole(landing: PointerEvent, held: HeldActions<Action>): FingerRole | undefined {
  const seat = (landing.target as Element).closest('[data-seat]');
  const well = seat?.querySelector('.own')?.getBoundingClientRect();
  // A click that gives the window its focus back must not turn the piece.
  if (landing.pointerType === 'mouse' || !well) return undefined;
  const sign = seat?.classList.contains('turned') ? -1 : 1;
  // From the middle of the well, and the way up that its player sees it.
  const pointOf = ({ clientX, clientY, timeStamp }: PointerEvent): Record<'x' | 'y' | 'time', number> => ({
    x: (clientX - well.left - well.width / 2) * sign,
    y: clientY * sign,
    time: timeStamp,
  });
  const first = pointOf(landing);
  const anchor = { ...first };
  let [last, flickFrom] = [first, first];
  let dragged: Action | undefined;
  let isTap = true;
  let isSpent = false;

  const spend = (action: Action): void => {
    held.tap(action);
    isSpent = true;
  };
  const shift = (press: Action, dragOn: Action): void => {
    held.tap(dragged === press ? dragOn : press);
    dragged = press;
  };

  return {
    move(event) {
      if (isSpent) return;
      const point = pointOf(event);
      const [dx, dy] = [point.x - last.x, point.y - last.y];
      const isVertical = Math.abs(dy) > Math.abs(dx);
      if (!isVertical || Math.abs(dy) < FLICK_SPEED * (point.time - last.time)) flickFrom = point;
      last = point;
      isTap &&= Math.hypot(point.x - first.x, point.y - first.y) < TAP_SLOP;

      // Travel along one axis does not count on the other, so a slanted flick never shifts the piece.
      if (isVertical) anchor.x += dx;
      else anchor.y += dy;

      if (point.y - flickFrom.y > FLICK_DISTANCE) return spend('drop');
      if (anchor.y - point.y > FLICK_DISTANCE) return spend('hold');
      for (; point.y - anchor.y >= STEP; anchor.y += STEP) held.tap('soft');
      for (; point.x - anchor.x >= STEP; anchor.x += STEP) shift('right', 'dragRight');
      for (; anchor.x - point.x >= STEP; anchor.x -= STEP) shift('left', 'dragLeft');
    },
    lift(event, cancelled) {
      const { x, time } = pointOf(event);
      if (isTap && !cancelled && time - first.time < TAP_MS) held.tap(x < 0 ? 'ccw' : 'cw');
    },
  };
}
