import { choice, html, slider, toggle, typedSlider, type Host, type TemplateResult } from '@arcade/shell';
import { HANDLING_RANGES, INSTANT_SOFT_DROP, THIRDS } from '@arcade/tetris-rules/handling';
import { handlingOf, type Timing } from '../options';
import type { Tetris } from '../types';
import { themeOf } from '../view/theme';

const SOFT_DROP_RANGE = {
  min: 5,
  max: INSTANT_SOFT_DROP,
  step: 5,
  format: (factor: number) => (factor === INSTANT_SOFT_DROP ? '∞' : `×${factor}`),
};

export function presetChoice({ text, options, setOptions }: Host<Tetris>): TemplateResult {
  const presets = (['classic', 'modern'] as const).map((preset) => [preset, text.presets[preset]] as const);
  return choice(text.keys, presets, options.preset, (preset) => setOptions({ preset }));
}

export function settings(host: Host<Tetris>): TemplateResult {
  const { text, options, setOptions } = host;
  const themes = (['light', 'dark'] as const).map((theme) => [theme, text.themes[theme]] as const);
  const switchFor = (name: 'patterns' | 'ghost' | 'finesseTips' | 'touchButtons'): TemplateResult =>
    toggle(text[name], options[name], (on) => setOptions({ [name]: on }));
  const timing = (name: Timing): TemplateResult =>
    typedSlider(
      text.timings[name],
      { ...HANDLING_RANGES[name], unit: 'ms' },
      Math.round(handlingOf(options)[name] / THIRDS.millisecond),
      (milliseconds) => setOptions({ [name]: milliseconds }),
    );
  return html`
    ${choice(text.theme, themes, themeOf(options), (theme) => setOptions({ theme }))}
    ${(['patterns', 'ghost', 'finesseTips', 'touchButtons'] as const).map(switchFor)} ${timing('delay')}
    ${timing('interval')}
    ${slider(text.softDrop, SOFT_DROP_RANGE, options.softDrop, (softDrop) => setOptions({ softDrop }))}
    <p class="soft">${text.pausesAbout}</p>
    ${timing('shiftPause')} ${timing('softPause')} ${presetChoice(host)}
  `;
}
