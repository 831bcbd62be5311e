import { render } from 'lit-html';

/** The page says whether motion is reduced, so that style sheets and scripts follow one switch. */
function isCalm(): boolean {
  return document.documentElement.dataset.motion === 'reduced';
}

/** Plays an animation once. Under reduced motion only its fading is played, if it has any. */
export function animate(
  element: Element | null | undefined,
  keyframes: PropertyIndexedKeyframes,
  timing: number | KeyframeAnimationOptions,
): void {
  const { opacity, offset } = keyframes;
  if (!isCalm()) element?.animate(keyframes, timing);
  else if (opacity !== undefined) element?.animate({ opacity, offset }, timing);
}

/** Shows words in an element that is otherwise invisible, for as long as an animation lasts. */
export function popUp(
  element: HTMLElement,
  content: unknown,
  keyframes: PropertyIndexedKeyframes,
  milliseconds: number,
): void {
  render(content, element);
  animate(element, keyframes, milliseconds);
}

export function stopAnimations(root: Element): void {
  for (const animation of root.getAnimations({ subtree: true })) animation.cancel();
}

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
