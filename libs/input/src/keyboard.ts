import type { SeatedActions } from './seated-actions';

/**
 * A lower-case name that Shift, Caps Lock and the layout's script do not change:
 * `a`, `7`, `space`, `arrowleft`, `f2`. Shift does change a sign, so a sign is followed by its place: `, Comma`.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  // AZERTY gives digits only with Shift.
  if (code.startsWith('Digit')) return code.slice(5);
  const isNonLatin = code.startsWith('Key') && !/^[ -~]$/.test(key);
  if (isNonLatin) return code.slice(3).toLowerCase();
  if (key === ' ') return 'space';
  return /^[^a-z\d]$/i.test(key) ? `${key} ${code}` : key.toLowerCase();
}

export function isSameKey(a: string, b: string): boolean {
  return a === b || (a[1] === ' ' && a.slice(1) === b.slice(1));
}

export function isTextField(target: EventTarget | null): boolean {
  return (
    (target as Partial<Element> | null)?.matches?.('textarea, input:is([type=text], [type=number])') ?? false
  );
}

/** Ctrl pressed alone is a key like any other. */
export function isChord({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey && key !== 'Control') || altKey || metaKey;
}

export interface KeyListener<Action> {
  /** The action of a key that goes down, if it has one now. */
  actionFor: (event: KeyboardEvent) => Action | undefined;
  seated: SeatedActions<Action>;
}

/** Gives each key that has an action to its seat, and leaves the others to the browser. */
export function listenToKeys<Action>(
  page: Pick<Window, 'addEventListener'>,
  { actionFor, seated }: KeyListener<Action>,
): void {
  page.addEventListener('keydown', (event) => {
    // macOS sends no keyup for keys let go while Meta is down.
    if (event.key === 'Meta') seated.releaseAll();
    // Autofill sends a keydown that has no key.
    const action = !event.key || event.defaultPrevented ? undefined : actionFor(event);
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat) seated.of({ code: event.code })?.press(event.code, action);
  });
  page.addEventListener('keyup', ({ code }) => seated.release(code));
  page.addEventListener('blur', () => seated.releaseAll());
}
