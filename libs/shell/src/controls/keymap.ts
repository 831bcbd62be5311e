import { actionOfButton, actionOfKey, isSameKey, PAD, type Binding, type Bindings } from '@arcade/input';
import type { Profile, Remaps } from '@arcade/profile';
import { computed, effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { GameTypes } from '../game';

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

/** As `remaps` names a trigger: `key:a` or `pad:3`. */
const fieldOf = (trigger: Trigger): string => `${typeof trigger === 'string' ? 'key' : 'pad'}:${trigger}`;
const triggerOf = (field: string): Trigger =>
  field.startsWith('pad:') ? Number(field.slice(4)) : field.slice(4);

function isSameTrigger(a: Trigger, b: Trigger): boolean {
  return typeof a === 'string' && typeof b === 'string' ? isSameKey(a, b) : a === b;
}

function remapped(defaults: Bindings<string>, remaps: Remaps): Bindings<string> {
  const changes = Object.entries(remaps).map(([field, action]) => ({ trigger: triggerOf(field), action }));
  return Object.fromEntries(
    Object.entries(defaults).map(([action, binding]) => {
      const triggers = [
        ...triggersOf(binding).filter((each) => !changes.some(({ trigger }) => isSameTrigger(each, trigger))),
        ...changes.filter((change) => change.action === action).map(({ trigger }) => trigger),
      ];
      const keys = triggers.filter((each) => typeof each === 'string');
      return [action, { keys, pad: triggers.filter((each) => typeof each === 'number') }];
    }),
  );
}

/** The remaps that turn the defaults into these bindings. */
function remapsBetween(defaults: Bindings<string>, chosen: Bindings<string>): Remaps {
  const wanted = { ...defaults, ...chosen };
  const changed = [...Object.values(defaults), ...Object.values(chosen)]
    .flatMap(triggersOf)
    .filter((trigger) => actionOf(wanted, trigger) !== actionOf(defaults, trigger));
  return Object.fromEntries(changed.map((trigger) => [fieldOf(trigger), actionOf(wanted, trigger) ?? null]));
}

/** A game's keys and buttons. Each remap is stored alone, so it outlasts a change of preset, and another tab's remaps. */
export class Keymap<G extends GameTypes> {
  private readonly remaps: Profile<G>['remaps'];
  private readonly current: ReadonlySignal<Bindings<string>>;

  constructor(
    { remaps, settings }: Pick<Profile<G>, 'remaps' | 'settings'>,
    defaults: () => Bindings<string>,
  ) {
    this.remaps = remaps;
    this.current = computed(() => remapped(defaults(), remaps.current));
    // Released games stored whole bindings, and so do their backups.
    effect(() => {
      const { bindings } = settings.current;
      if (!bindings) return;
      untracked(() => {
        remaps.change({ ...remapsBetween(defaults(), bindings), ...remaps.current });
        settings.change({ bindings: undefined });
      });
    });
  }

  get bindings(): Bindings<G['action']> {
    return this.current.value;
  }

  /** Takes a trigger from whichever action has it, and gives it to `action` unless that is null. */
  assign(trigger: Trigger, action: string | null): void {
    this.remaps.change({
      ...this.undoing((other) => isSameTrigger(other, trigger)),
      [fieldOf(trigger)]: action,
    });
  }

  reset(): void {
    this.remaps.change(this.undoing(() => true));
  }

  private undoing(isUndone: (trigger: Trigger) => boolean): Remaps {
    const fields = Object.keys(this.remaps.current).filter((field) => isUndone(triggerOf(field)));
    return Object.fromEntries(fields.map((field) => [field, undefined]));
  }
}
