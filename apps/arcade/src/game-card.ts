import { html, nothing, type TemplateResult } from 'lit-html';
import type { Listing } from './games';
import { TEXT } from './text';
import { addressOf, coverOf, type Visit } from './visit';

export function gameCard(visit: Visit, game: Listing): TemplateResult {
  const language = visit.language.current;
  const text = TEXT[language];
  const saved = game.record.savedRun(visit.today);
  const date =
    saved?.savedAt &&
    new Date(saved.savedAt).toLocaleDateString(language, { day: 'numeric', month: 'short' });
  return html`<article data-game=${game.id} style="--colour:${game.colour}">
    <a class="card" href=${addressOf(visit, game)}>
      <img src=${coverOf(game)} alt="" />
      <h2 translate="no">${game.name}</h2>
      <p>${text.about[game.id]}</p>
    </a>
    ${saved ? html`<a class="resume" href=${addressOf(visit, game, `?mode=${saved.mode}`)}>${text.resume}${date ? html`<small>${date}</small>` : nothing}</a>` : nothing}
  </article>`;
}
