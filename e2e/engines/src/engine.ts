/** The little that the tests ask of a browser, since WebKit is not driven through Playwright. */
export interface Engine {
  open: (address: string) => Promise<unknown>;
  press: (key: Key) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

export type Key = 'Enter' | 'Escape' | 'ArrowLeft' | 'ArrowRight' | 'Space' | '5';
