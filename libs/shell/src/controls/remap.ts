import { actionOfButton, actionOfKey, isSameKey, PAD, type Binding, type Bindings } from '@arcade/input';

/** A key by its name, or a pad button by its number. */
export type Trigger = string | number;

/** They work in every game and cannot be given to an action. */
export const SYSTEM_BINDINGS: Bindings<'pause' | 'restart'> = {
  pause: { keys: ['escape', 'p', 'f4'], pad: [PAD.start] },
  restart: { keys: ['f2'], pad: [] },
};

export function actionOf<Action extends string>(
  bindings: Bindings<Action>,
  trigger: Trigger,
): Action | undefined {
  return typeof trigger === 'string' ? actionOfKey(bindings, trigger) : actionOfButton(bindings, trigger);
}

export function triggersOf({ keys, pad }: Binding): Trigger[] {
  return [...keys, ...pad];
}

/** Takes a trigger from whichever action has it, and gives it to `action` if there is one. */
export function reassigned(bindings: Bindings<string>, trigger: Trigger, action?: string): Bindings<string> {
  return Object.fromEntries(
    Object.entries(bindings).map(([name, binding]) => {
      const triggers = triggersOf(binding).filter((other) => !isSameTrigger(other, trigger));
      if (name === action) triggers.push(trigger);
      const keys = triggers.filter((each) => typeof each === 'string');
      return [name, { keys, pad: triggers.filter((each) => typeof each === 'number') }];
    }),
  );
}

function isSameTrigger(a: Trigger, b: Trigger): boolean {
  return typeof a === 'string' && typeof b === 'string' ? isSameKey(a, b) : a === b;
}

const PAD_LABELS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');

export function labelOf(trigger: Trigger, keyNames: Readonly<Record<string, string>>): string {
  if (typeof trigger === 'number') return PAD_LABELS[trigger] ?? String(trigger);
  const arrows: Readonly<Record<string, string>> = {
    arrowup: '↑',
    arrowdown: '↓',
    arrowleft: '←',
    arrowright: '→',
  };
  return (
    arrows[trigger] ??
    keyNames[trigger] ??
    trigger.charAt(0).toUpperCase() + trigger.slice(1).replace(/ .*/, '')
  );
}
