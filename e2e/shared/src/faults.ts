/** What is wrong with the screen on show. Each function runs in the page, so it can use nothing outside itself. */

export type Insets = Record<'top' | 'right' | 'bottom' | 'left', number>;

export function layoutFaults(insets: Insets): string[] {
  const shown = [...document.querySelectorAll('button, input, textarea, dialog, [data-stat]')].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]'),
  );
  const faults: string[] = [];
  for (const element of shown) {
    const name = element.outerHTML.replace(/<!--.*?-->|\s+/g, ' ').slice(0, 110);
    const box = (element.closest('label') ?? element).getBoundingClientRect();
    // A dialog's background may reach the edge.
    const { top, right, bottom, left } = element.matches('dialog')
      ? { top: 0, right: 0, bottom: 0, left: 0 }
      : insets;
    // What can be scrolled into view may lie above or below.
    let scroller = element.parentElement;
    while (scroller && !/auto|scroll/.test(getComputedStyle(scroller).overflowY))
      scroller = scroller.parentElement;
    const scrolls = scroller !== null && scroller.scrollHeight > scroller.clientHeight;

    if (box.left < left - 0.5 || box.right > innerWidth - right + 0.5) faults.push(`off the side: ${name}`);
    if (
      !scrolls &&
      document.querySelector('#stage') &&
      (box.top < top - 0.5 || box.bottom > innerHeight - bottom + 0.5)
    )
      faults.push(`off the top or bottom: ${name}`);
    if (element.scrollWidth > element.clientWidth + 1 && !element.matches('input, textarea'))
      faults.push(`overflows: ${name}`);
    if (element.matches('button, input') && Math.min(box.width, box.height) < 43.5)
      faults.push(`too small: ${name}`);
    for (const other of shown.slice(shown.indexOf(element) + 1)) {
      // A sticky row is meant to float over what scrolls beneath it.
      if (element.contains(other) || other.closest('.sticky')) continue;
      const its = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(box.right, its.right) - Math.max(box.left, its.left),
        Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top),
      );
      if (overlap > 1) faults.push(`overlap: ${name} and ${other.outerHTML.slice(0, 80)}`);
    }
  }
  return faults;
}

/** Emoji, text that was never filled in, controls in the browser's own style, and French that breaks before a sign. */
export function typeFaults(): string[] {
  // A quotation keeps the typography of its source.
  const innerText = [...document.querySelectorAll('q')].reduce(
    (text, quote) => text.replace(quote.innerText, ''),
    document.body.innerText,
  );
  const french =
    document.documentElement.lang === 'fr' ? /.{0,12}(?: [:;!?»]|« |\p{L}[;!?]|\p{L}'\p{L})/gu : /$./g;
  const plain = [
    ...document.querySelectorAll('input:is([type=checkbox], [type=radio], [type=range]), select'),
  ].filter(
    (control) =>
      control.checkVisibility({ opacityProperty: true }) && getComputedStyle(control).appearance !== 'none',
  );
  return [
    ...(innerText.match(/\p{Emoji_Presentation}|\{\w+\}|undefined|NaN|\[object/gu) ?? []),
    ...(innerText.match(french) ?? []),
    ...plain.map(({ outerHTML }) => `unstyled: ${outerHTML}`),
  ];
}

/** What axe does not look at: where the focus is, and what moves or blinks. */
export function accessFaults(): string[] {
  const { screen, motion } = document.documentElement.dataset;
  const home = screen === 'playing' ? '#stage' : 'dialog';
  const faults = screen && !document.activeElement?.closest(home) ? [`the focus is outside ${home}`] : [];
  for (const animation of document.getAnimations()) {
    const effect = animation.effect as KeyframeEffect;
    const { duration, iterations = 1, direction } = effect.getComputedTiming();
    const name = effect.target?.outerHTML.slice(0, 80) ?? '';
    const moves = effect
      .getKeyframes()
      .some((frame) => /transform|translate|scale|rotate/.test(Object.keys(frame).join()));
    const cycle = Number(duration) * (direction?.startsWith('alternate') ? 2 : 1);
    if (motion === 'reduced' && moves) faults.push(`moves under reduced motion: ${name}`);
    if (iterations > 3 && !moves && cycle < 1000 / 3) faults.push(`blinks too fast: ${name}`);
  }
  return faults;
}
