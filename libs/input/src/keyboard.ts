import type { HeldActions } from './held-actions';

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

export function isChord(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.altKey || event.metaKey;
}

/** Feeds `held` with the keys that `actionFor` claims, and leaves the others to the browser. */
export function listenToKeys<Action>(
  page: Pick<Window, 'addEventListener'>,
  held: HeldActions<Action>,
  actionFor: (key: string, typing: boolean) => Action | undefined,
): void {
  page.addEventListener('keydown', (event) => {
    // macOS sends no keyup for keys let go while Meta is down.
    if (event.key === 'Meta') held.releaseAll();
    // Autofill sends a keydown that has no key.
    if (!event.key || event.defaultPrevented || isChord(event)) return;
    const action = actionFor(keyName(event), isTextField(event.target));
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat) held.press(event.code, action);
  });
  page.addEventListener('keyup', (event) => held.release(event.code));
  page.addEventListener('blur', () => held.releaseAll());
}
