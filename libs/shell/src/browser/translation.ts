/**
 * A browser's translator swaps each text node for a `<font>` element. lit-html then goes on writing to `data`, as
 * if the node were still there, and the words freeze. This makes such a write put a text node back.
 */
export function surviveTranslation(): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Translators still make this element.
  Object.defineProperty(Object.getPrototypeOf(document.createElement('font')), 'data', {
    configurable: true,
    set(this: Element, text: string) {
      this.replaceWith(new Text(text));
    },
  });
}
