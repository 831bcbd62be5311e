import { html, type TemplateResult } from 'lit-html';

/** Strokes on a 24 by 24 grid. */
export const ICONS = {
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5l11 7-11 7z',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2.5 3 0 6M19 6.5q4 5.5 0 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6M10 14v6',
  trophy: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v5M8 20h8',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  open: 'M12 4v11M8 11l4 4 4-4M5 15v5h14v-5',
  home: 'M4 11l8-7 8 7M6 10v10h12V10',
  back: 'M14 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  pad: 'M7 7h10q4 0 5 9-1 4-6-1H8q-5 5-6 1 1-9 5-9M6 11h3M16 11h1',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  games: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  tick: 'M5 13l5 5 9-11',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  lens: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M14.5 14.5L20 20',
  plus: 'M12 5v14M5 12h14',
} as const;

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
