import { holdRole, PAD, swipeRole, type FingerRole, type HeldActions } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import type { Action, SnowRider } from './types';

/** A finger steers only after this wait, which tells it from the start of a swipe: a jump must not steer. */
const INTENT_MS = 50;
/** A swipe that begins this soon was all that the finger came for. */
const SWIPE_MS = 250;
const TAP_STEERS_MS = 100;
const SWIPE_PIXELS = 22;
const SWIPE_HINT_PIXELS = 5;

export const controls: Controls<SnowRider> = {
  bindings: () => ({
    left: { keys: ['arrowleft', 'a', 'q'], pad: [PAD.left] },
    right: { keys: ['arrowright', 'd'], pad: [PAD.right] },
    jump: { keys: ['space', 'arrowup', 'w', 'z'], pad: [PAD.a, PAD.b] },
  }),
  command(action, pressed) {
    if (action !== 'jump') return `${pressed ? '+' : '-'}${action}`;
    return pressed ? 'jump' : undefined;
  },
  alreadyHeld: (action) => (action === 'jump' ? undefined : `+${action}`),
  finger: steerOrSwipe,
};

function steerOrSwipe(landing: PointerEvent, held: HeldActions<Action>): FingerRole {
  let steering: FingerRole | undefined;
  let hasJumped = false;
  let isStrokeSpent = false;
  let last = landing;
  let side: Action | undefined;
  const seat = (landing.target as Element).closest('[data-seat]');
  const { left, width } = seat?.getBoundingClientRect() ?? { left: 0, width: innerWidth };
  // A player at the far end of the screen sees it upside down.
  const sign = seat?.classList.contains('turned') ? -1 : 1;
  const sideOf = ({ clientX }: PointerEvent): Action =>
    (clientX - left - width / 2) * sign < 0 ? 'left' : 'right';
  const steer = (): FingerRole => (steering = holdRole(held, landing, (side = sideOf(last))));
  let timer = setTimeout(steer, INTENT_MS);

  const swipes = swipeRole(landing, SWIPE_PIXELS, (swipe) => {
    if (swipe !== (sign > 0 ? 'up' : 'down') || isStrokeSpent) return;
    held.tap('jump');
    hasJumped = isStrokeSpent = true;
    if (last.timeStamp - landing.timeStamp > SWIPE_MS) return;
    clearTimeout(timer);
    steering?.lift?.(last, true);
    side = undefined;
  });

  return {
    move(event) {
      // One jump for each stroke upwards.
      if ((event.clientY - last.clientY) * sign > 1) isStrokeSpent = false;
      if (!steering && !hasJumped && (landing.clientY - event.clientY) * sign > SWIPE_HINT_PIXELS) {
        clearTimeout(timer);
        timer = setTimeout(steer, INTENT_MS * 2);
      }
      last = event;
      if (side && side !== sideOf(event)) steer();
      swipes.move?.(event);
    },
    lift(event, cancelled) {
      clearTimeout(timer);
      if (steering || hasJumped || cancelled) return steering?.lift?.(event, cancelled);
      const tap = steer();
      setTimeout(() => tap.lift?.(event, false), TAP_STEERS_MS);
    },
  };
}
