import { isSameKey } from './keyboard';

/** Buttons of the standard gamepad layout. The left stick counts as the direction pad. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** What triggers an action. Keys are named as `keyName` names them. */
export interface Binding {
  keys: readonly string[];
  pad: readonly number[];
}

export type Bindings<Action extends string> = Readonly<Record<Action, Binding>>;

export function actionOfKey<Action extends string>(
  bindings: Bindings<Action>,
  key: string,
): Action | undefined {
  return (Object.keys(bindings) as Action[]).find((action) =>
    bindings[action].keys.some((bound) => isSameKey(bound, key)),
  );
}

export function actionOfButton<Action extends string>(
  bindings: Bindings<Action>,
  button: number,
): Action | undefined {
  return (Object.keys(bindings) as Action[]).find((action) => bindings[action].pad.includes(button));
}
