import type { Flow } from '@arcade/flow';
import type { ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { FullScreen } from '../browser/full-screen';
import type { Game, GameTypes, Host } from '../game';
import type { Sound } from '../sound';
import type { Words } from '../words';
import { tool } from './fields';
import { icon, ICONS } from './icons';

export interface ToolbarParts<G extends GameTypes> {
  game: Pick<Game<G>, 'panels'>;
  flow: Pick<Flow<G>, 'screen' | 'scene' | 'pause' | 'resume'>;
  host: Host<G>;
  words: Words<G>;
  sound: Sound;
  home: ReadonlySignal<string | undefined>;
  fullScreen: FullScreen;
}

export function toolbar<G extends GameTypes>({
  game,
  flow,
  host,
  words,
  sound,
  home,
  fullScreen,
}: ToolbarParts<G>): TemplateResult {
  const text = words.shell;
  const { screen } = flow;
  const { isMuted } = sound;
  const language = words.language === 'fr' ? 'en' : 'fr';
  const offersFullScreen = fullScreen.isOffered && (screen === 'title' || screen === 'paused');
  // A clicked tool must not take the focus, or it would swallow the next Space or Enter.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div class="toolbar" @mousedown=${keepFocus}>
    ${
      screen === 'title' && home.value
        ? html`<a
            class="tool"
            name="home"
            href=${words.linkTo(home.value)}
            aria-label=${text.allGames}
            title=${text.allGames}
            >${icon(ICONS.games)}</a
          >`
        : nothing
    }
    ${
      screen === 'title'
        ? html`<button
            class="tool"
            name="language"
            lang=${language}
            translate="no"
            title=${text.otherLanguage}
            @click=${() => words.choose(language)}
          >
            ${language.toUpperCase()}
          </button>`
        : nothing
    }
    ${offersFullScreen ? tool(fullScreen.isOn ? text.leaveFullScreen : text.fullScreen, fullScreen.isOn ? ICONS.shrink : ICONS.expand, fullScreen.toggle, 'fullscreen') : nothing}
    ${game.panels?.tools?.(host)}
    ${tool(isMuted ? text.unmute : text.mute, isMuted ? ICONS.muted : ICONS.sound, () => sound.setMuted(!isMuted), 'mute')}
    ${screen === 'playing' ? tool(text.pause, ICONS.pause, () => flow.pause(), 'pause') : nothing}
    ${screen === 'paused' ? tool(text.resume, ICONS.play, () => flow.resume(), 'pause') : nothing}
  </div>`;
}
