import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { tool } from './fields';
import { ICONS } from './icons';

export function toolbar<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { game, host, director, profile } = shell;
  const { text } = profile;
  const { muted } = profile.settings.current;
  const language = profile.language === 'fr' ? 'en' : 'fr';
  // A clicked tool must not take the focus, or it would swallow the next Space or Enter.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div class="toolbar" @mousedown=${keepFocus}>
    ${
      director.screen === 'title'
        ? html`<button
            class="tool"
            name="language"
            lang=${language}
            title=${text.otherLanguage}
            @click=${() => shell.changeSettings({ language })}
          >
            ${language.toUpperCase()}
          </button>`
        : nothing
    }
    ${game.panels?.tools?.(host)}
    ${tool(muted ? text.unmute : text.mute, muted ? ICONS.muted : ICONS.sound, () => shell.changeSettings({ muted: !muted }), 'mute')}
    ${director.screen === 'playing' ? tool(text.pause, ICONS.pause, host.pause, 'pause') : nothing}
    ${director.screen === 'paused' ? tool(text.resume, ICONS.play, host.resume, 'pause') : nothing}
  </div>`;
}
