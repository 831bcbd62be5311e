import type { Options } from '../options';

export type Theme = 'light' | 'dark';

export const systemIsLight = matchMedia('(prefers-color-scheme: light)');

export function themeOf({ theme }: Options): Theme {
  return theme ?? (systemIsLight.matches ? 'light' : 'dark');
}

/** With no theme chosen, the style sheet follows the system. */
export function applyTheme({ theme }: Options): void {
  document.documentElement.dataset.theme = theme ?? 'system';
}
