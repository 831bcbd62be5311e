import { button, html, ICONS, nothing, tool, type Panels } from '@arcade/shell';
import type { Tetris } from '../types';
import { themeOf } from '../view/theme';
import { modeFields } from './mode-fields';
import { heading, onward, results, verdict } from './results';
import { reviewPage } from './review';
import { presetChoice, settings } from './settings';

const THEME_ICON = 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8';

export const panels: Panels<Tetris> = {
  heading,
  verdict,
  onward,
  result: results,
  resultPage: reviewPage,
  settings,

  pause: ({ text, send }, { state }) =>
    html`${state.mode === 'zen' ? button(text.finish, () => send('finish'), ICONS.trophy) : nothing}`,

  title: (host) => html`${modeFields(host)} ${host.device === 'keyboard' ? presetChoice(host) : nothing}`,

  // On a touch screen Restart is in the pause menu alone, where no stray tap reaches it.
  tools: (host) => html`
    ${host.screen === 'playing' && host.device !== 'touch' ? tool(`${host.text.restart} (F2)`, ICONS.restart, () => host.restart(), 'restart') : nothing}
    ${tool(host.text.switchTheme, THEME_ICON, () => host.setOptions({ theme: themeOf(host.options) === 'dark' ? 'light' : 'dark' }), 'theme')}
  `,
};
