/** A browser gives no click for a tap while another finger is down, as when one thumb steers. This gives it one. */
export function clickForSecondFingers(): void {
  const fingers = new Map<number, { button: HTMLElement | null; hadCompany: boolean }>();
  const buttonAt = ({ clientX, clientY }: PointerEvent): HTMLElement | null =>
    document.elementFromPoint(clientX, clientY)?.closest('button:not([data-action])') ?? null;
  let hasClicked = false;

  addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    // A first finger means that there are no others, whatever was missed.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { button: (event.target as Element).closest('button'), hadCompany: false });
    if (fingers.size > 1) for (const finger of fingers.values()) finger.hadCompany = true;
  });
  addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId));
  addEventListener('pointerup', (event) => {
    const { button, hadCompany } = fingers.get(event.pointerId) ?? {};
    fingers.delete(event.pointerId);
    hasClicked = Boolean(hadCompany && button && button === buttonAt(event));
    if (hasClicked) button?.click();
  });
  // So that a browser which does click for such a tap does not click twice.
  addEventListener('touchend', (event) => hasClicked && event.cancelable && event.preventDefault(), {
    passive: false,
  });
}
