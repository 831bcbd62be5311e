/** The element that a view's own markup is known to hold. */
export function part<T extends Element>(root: ParentNode, selector: string, kind: new () => T): T {
  const element = root.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`No ${selector} on the page`);
  return element;
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This canvas cannot draw in 2D');
  return context;
}

/** Calls back when the element's size changes, or the density of the screen it is on, until `signal` aborts. */
export function onResize(element: Element, callback: () => void, signal: AbortSignal): void {
  const measure = (): string => [element.clientWidth, element.clientHeight, devicePixelRatio].join();
  let size = measure();
  const check = (): void => {
    if (size === measure()) return;
    size = measure();
    callback();
  };
  const observer = new ResizeObserver(check);
  observer.observe(element);
  addEventListener('resize', check, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** A `data-stat` figure. Setting it in every frame is cheap: the page is touched only when it changes. */
export class Figure {
  private readonly text = new Text();
  private readonly format: (value: number) => string;
  private shown = NaN;

  constructor(root: ParentNode, stat: string, format: (value: number) => string = String) {
    const element = part(root, `[data-stat="${stat}"]`, HTMLElement);
    // A browser's translator would take the text node away, and the figure would freeze.
    element.translate = false;
    element.replaceChildren(this.text);
    this.format = format;
  }

  set(value: number): void {
    if (value !== this.shown) this.text.data = this.format((this.shown = value));
  }
}
