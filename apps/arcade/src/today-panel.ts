import { DAILY_FRAGMENT, publicAddress, shareText, type Shared } from '@arcade/shell/site';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { countPlayed, gridOf, linesOf, scoreOf, type DailyLine } from './day';
import { TEXT } from './text';
import { addressOf, coverOf, type Visit } from './visit';

/** The grid that was last shared, and how that went. */
const lastShare = signal<{ grid: string; outcome: Shared } | undefined>(undefined);

export function todayPanel(visit: Visit): TemplateResult {
  const {
    games,
    today,
    language: { current: language },
  } = visit;
  const text = TEXT[language];
  const lines = linesOf(games, today, language);
  const played = countPlayed(lines);
  const grid = gridOf(lines, today, language, publicAddress());
  const date = new Date(`${today}T12:00`).toLocaleDateString(language, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
  const outcome = lastShare.value?.grid === grid ? lastShare.value.outcome : undefined;
  const share = async (): Promise<void> => {
    lastShare.value = { grid, outcome: await shareText(grid, matchMedia('(pointer: coarse)').matches) };
  };
  return html`<section class="today" aria-labelledby="today">
    <h2 id="today">${text.dailies}</h2>
    <p><time datetime=${today}>${date}</time> · ${text.played(played, lines.length)}</p>
    <ul>
      ${lines.map((line) => dailyTile(visit, line))}
    </ul>
    <footer>
      ${outcome === 'copied' || outcome === 'refused' ? html`<textarea readonly rows=${lines.length + 2} aria-label=${text.grid} .value=${grid}></textarea>` : nothing}
      <p role="status">
        ${(outcome && text.shared[outcome]) || (played === lines.length ? text.allDone : text.dailiesAbout)}
      </p>
      ${played > 0 ? html`<button name="share" @click=${share}>${text.share}</button>` : nothing}
    </footer>
  </section>`;
}

function dailyTile(visit: Visit, { game, status, streak }: DailyLine): TemplateResult {
  const language = visit.language.current;
  const text = TEXT[language];
  return html`<li>
    <a
      href=${addressOf(visit, game, DAILY_FRAGMENT)}
      data-game=${game.id}
      data-status=${status.name}
      style="--colour:${game.colour}"
    >
      <img src=${coverOf(game)} alt="" />
      <span
        ><b translate="no">${game.name}</b
        >${streak > 0 ? html`<small>${text.streak(streak)}</small>` : nothing}</span
      >
      <strong>${status.name === 'done' ? scoreOf(status, language) : text.status[status.name]}</strong>
    </a>
  </li>`;
}
