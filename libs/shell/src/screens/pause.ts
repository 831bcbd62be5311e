import type { Attempt, Flow } from '@arcade/flow';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Game, GameTypes, Host } from '../game';
import { stakes } from './briefing';
import { button, primary } from './fields';
import { hintsFor, type HintParts } from './hint';
import { ICONS } from './icons';

export interface PauseParts<G extends GameTypes> extends HintParts<G> {
  game: Pick<Game<G>, 'panels'>;
  flow: Pick<Flow<G>, 'resume' | 'restart' | 'restore' | 'open' | 'showTitle'>;
  host: Host<G>;
}

export function pauseScreen<G extends GameTypes>(
  parts: PauseParts<G>,
  { match, run, replaced }: Attempt<G>,
): TemplateResult {
  const { game, flow, host, words } = parts;
  const text = words.shell;
  return html`
    <h2 id="heading">${text.paused}</h2>
    ${stakes(words, run)} ${primary(text.resume, () => flow.resume())} ${game.panels?.pause?.(host, run)}
    <div class="row links">
      ${button(text.restart, () => flow.restart(), ICONS.restart, 'restart')}
      ${replaced ? button(text.undoRestart, () => flow.restore(replaced), ICONS.undo, 'undo') : nothing}
      ${button(text.pages.settings, () => flow.open({ name: 'settings' }), ICONS.settings, 'settings')}
      ${button(text.menu, () => flow.showTitle(), ICONS.home, 'menu')}
    </div>
    ${hintsFor(parts, match.seats[0]?.devices?.people ?? 1)}
  `;
}
