import {
  choice,
  html,
  ICONS,
  nothing,
  slider,
  toggle,
  tool,
  type Host,
  type Panels,
  type TemplateResult,
} from '@arcade/shell';
import { INSTANT_SOFT_DROP, MAX_ARR, MAX_DAS } from '../rules/handling';
import { MAX_START_LEVEL, TICKS_PER_SECOND } from '../rules/tuning';
import type { Tetris } from '../types';
import { themeOf } from './theme';

const THEME_ICON = 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8';

const milliseconds = (ticks: number): string => `${Math.round((ticks * 1000) / TICKS_PER_SECOND)} ms`;

function presetChoice(host: Host<Tetris>): TemplateResult {
  const { keys, presets } = host.text;
  return choice(
    keys,
    [
      ['classic', presets.classic],
      ['modern', presets.modern],
    ] as const,
    host.options.preset,
    (preset) => {
      host.setOptions({ preset });
      host.resetBindings();
    },
  );
}

export const panels: Panels<Tetris> = {
  title: (host) => html`
    ${slider(host.text.startLevel, { min: 1, max: MAX_START_LEVEL }, host.options.level, (level) => host.setOptions({ level }))}
    ${host.device === 'keyboard' ? presetChoice(host) : nothing}
  `,

  settings(host) {
    const { text, options, setOptions } = host;
    const softDropRange = {
      min: 5,
      max: INSTANT_SOFT_DROP,
      step: 5,
      format: (factor: number) => (factor === INSTANT_SOFT_DROP ? '∞' : `×${factor}`),
    };
    return html`
      ${choice(
        text.theme,
        [
          ['light', text.themes.light],
          ['dark', text.themes.dark],
        ] as const,
        themeOf(options),
        (theme) => setOptions({ theme }),
      )}
      ${toggle(text.patterns, options.patterns, (patterns) => setOptions({ patterns }))}
      ${toggle(text.ghost, options.ghost, (ghost) => setOptions({ ghost }))}
      ${toggle(text.touchButtons, options.touchButtons, (touchButtons) => setOptions({ touchButtons }))}
      ${slider(text.das, { min: 1, max: MAX_DAS, format: milliseconds }, options.das, (das) => setOptions({ das }))}
      ${slider(text.arr, { min: 0, max: MAX_ARR, format: milliseconds }, options.arr, (arr) => setOptions({ arr }))}
      ${slider(text.softDrop, softDropRange, options.softDrop, (softDrop) => setOptions({ softDrop }))}
      ${presetChoice(host)}
    `;
  },

  tools: (host) => html`
    ${host.screen === 'playing' ? tool(`${host.shellText.restart} (F2)`, ICONS.restart, host.restart, 'restart') : nothing}
    ${tool(host.text.switchTheme, THEME_ICON, () => host.setOptions({ theme: themeOf(host.options) === 'dark' ? 'light' : 'dark' }), 'theme')}
  `,
};
