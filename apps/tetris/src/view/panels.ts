import {
  button,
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
import { formatDecimal, item } from '@arcade/sim';
import { INSTANT_SOFT_DROP, MAX_ARR, MAX_DAS } from '@arcade/tetris-rules/handling';
import { millisecondsOf } from '@arcade/tetris-rules/modes';
import { BOT_TICKS_PER_PIECE, MAX_START_LEVEL, TICKS_PER_SECOND } from '@arcade/tetris-rules/tuning';
import type { Tetris } from '../types';

import { results, verdict } from './results';
import { themeOf } from './theme';

const THEME_ICON = 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8';

const milliseconds = (ticks: number): string => `${millisecondsOf(ticks)} ms`;

function presetChoice(host: Host<Tetris>): TemplateResult {
  const { keys, presets } = host.text;
  return choice(
    keys,
    [
      ['classic', presets.classic],
      ['modern', presets.modern],
    ] as const,
    host.options.preset,
    (preset) => host.setOptions({ preset }),
  );
}

function difficulty({ mode, text, language, options, setOptions }: Host<Tetris>): TemplateResult | undefined {
  if (mode === 'classic')
    return slider(text.startLevel, { min: 1, max: MAX_START_LEVEL }, options.level, (level) =>
      setOptions({ level }),
    );
  const format = (strength: number): string =>
    `${formatDecimal(TICKS_PER_SECOND / item(BOT_TICKS_PER_PIECE, strength - 1), language)}/s`;
  const range = { min: 1, max: BOT_TICKS_PER_PIECE.length, format };
  return mode === 'versus'
    ? slider(text.strengths[options.strength - 1] ?? '', range, options.strength, (strength) =>
        setOptions({ strength }),
      )
    : undefined;
}

export const panels: Panels<Tetris> = {
  verdict,
  result: results,

  pause: ({ text, send }, { state }) =>
    html`${state.mode === 'zen' ? button(text.finish, () => send('finish'), ICONS.trophy) : nothing}`,

  title: (host) => html` ${difficulty(host)} ${host.device === 'keyboard' ? presetChoice(host) : nothing} `,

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
      ${toggle(text.finesseTips, options.finesseTips, (finesseTips) => setOptions({ finesseTips }))}
      ${toggle(text.touchButtons, options.touchButtons, (touchButtons) => setOptions({ touchButtons }))}
      ${slider(text.das, { min: 1, max: MAX_DAS, format: milliseconds }, options.das, (das) => setOptions({ das }))}
      ${slider(text.arr, { min: 0, max: MAX_ARR, format: milliseconds }, options.arr, (arr) => setOptions({ arr }))}
      ${slider(text.softDrop, softDropRange, options.softDrop, (softDrop) => setOptions({ softDrop }))}
      ${presetChoice(host)}
    `;
  },

  // On a touch screen Restart is in the pause menu alone, where no stray tap reaches it.
  tools: (host) => html`
    ${host.screen === 'playing' && host.device !== 'touch' ? tool(`${host.text.restart} (F2)`, ICONS.restart, () => host.restart(), 'restart') : nothing}
    ${tool(host.text.switchTheme, THEME_ICON, () => host.setOptions({ theme: themeOf(host.options) === 'dark' ? 'light' : 'dark' }), 'theme')}
  `,
};
