import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { button, choice, slider, toggle } from './fields';

export function settingsPage<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { game, host, menu, profile, input } = shell;
  const { text } = profile;
  const settings = profile.settings.current;
  const percent = { min: 0, max: 100, step: 10, format: text.percent };
  const languages = [
    ['en', 'English'],
    ['fr', 'Français'],
  ] as const;
  return html`
    ${choice(text.language, languages, profile.language, (language) => shell.changeSettings({ language }))}
    ${slider(text.music, percent, settings.music, (music) => shell.changeSettings({ music }))}
    ${slider(text.effects, percent, settings.effects, (effects) => shell.changeSettings({ effects }))}
    ${toggle(text.mute, settings.muted, (muted) => shell.changeSettings({ muted }))}
    ${toggle(text.reducedMotion, profile.reducedMotion, (reducedMotion) => shell.changeSettings({ reducedMotion }))}
    ${toggle(text.vibration, settings.vibration, (vibration) => shell.changeSettings({ vibration }))}
    ${game.pace === 'frames' ? slider(text.speed, { ...percent, min: 50 }, settings.speed, (speed) => shell.changeSettings({ speed })) : nothing}
    ${settings.speed < 100 ? html`<p class="soft">${text.speedAbout}</p>` : nothing}
    ${game.panels?.settings?.(host)}
    ${Object.keys(input.bindings).length > 0 ? button(text.bindings, () => menu.open('bindings'), undefined, 'bindings') : nothing}
  `;
}
