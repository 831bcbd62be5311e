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
 * tap the right half to turn clockwise, the left half anticlockwise.
 */
export function gestureRole(landing: PointerEvent, held: HeldActions<Action>): FingerRole | undefined {
  // A click that gives the window its focus back must not turn the piece.
  if (landing.pointerType === 'mouse') return undefined;
  let { clientX: anchorX, clientY: anchorY } = landing;
  let last = landing;
  let flickFrom = landing;
  let isTap = true;
  let isSpent = false;

  const spend = (action: Action): void => {
    held.tap(action);
    isSpent = true;
  };

  return {
    move(event) {
      if (isSpent) return;
      const dx = event.clientX - last.clientX;
      const dy = event.clientY - last.clientY;
      const isVertical = Math.abs(dy) > Math.abs(dx);
      if (!isVertical || Math.abs(dy) < FLICK_SPEED * (event.timeStamp - last.timeStamp)) flickFrom = event;
      last = event;
      isTap &&= Math.hypot(event.clientX - landing.clientX, event.clientY - landing.clientY) < TAP_SLOP;

      // Travel along one axis does not count on the other, so a slanted flick never shifts the piece.
      if (isVertical) anchorX += dx;
      else anchorY += dy;

      if (event.clientY - flickFrom.clientY > FLICK_DISTANCE) return spend('drop');
      if (anchorY - event.clientY > FLICK_DISTANCE) return spend('hold');
      for (; event.clientY - anchorY >= STEP; anchorY += STEP) held.tap('soft');
      for (; event.clientX - anchorX >= STEP; anchorX += STEP) held.tap('right');
      for (; anchorX - event.clientX >= STEP; anchorX -= STEP) held.tap('left');
    },
    lift(event, cancelled) {
      if (isTap && !cancelled && event.timeStamp - landing.timeStamp < TAP_MS)
        held.tap(event.clientX < innerWidth / 2 ? 'ccw' : 'cw');
    },
  };
}
