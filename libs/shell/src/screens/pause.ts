import { html, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { stakes } from './briefing';
import { button, primary } from './fields';
import { hint } from './hint';
import { ICONS } from './icons';

export function pauseScreen<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { game, host, director, menu, profile } = shell;
  const { text } = profile;
  return html`
    <h2 id="heading">${text.paused}</h2>
    ${stakes(shell)} ${primary(text.resume, () => director.resume())}
    ${director.play && game.panels?.pause?.(host, director.play.run.state)}
    <div class="row links">
      ${button(text.restart, () => director.restart(), ICONS.restart, 'restart')}
      ${button(text.settings, () => menu.open('settings'), ICONS.settings, 'settings')}
      ${button(text.menu, () => director.showTitle(), ICONS.home, 'menu')}
    </div>
    ${hint(shell)}
  `;
}
