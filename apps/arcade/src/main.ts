import { SiteProfile } from '@arcade/profile';
import {
  browserPorts,
  LanguageChoice,
  offerInstall,
  onStorageChange,
  surviveTranslation,
  watchToday,
} from '@arcade/shell/site';
import { effect } from '@preact/signals-core';
import { html, render } from 'lit-html';
import icon from '../icon.svg';
import { gameCard } from './game-card';
import { listGames } from './games';
import { TEXT } from './text';
import { todayPanel } from './today-panel';
import { folderOf } from './visit';

// Trouble with storage is for the games to report, since nothing is earned here.
const ports = browserPorts(() => undefined);
const site = new SiteProfile(ports);
const games = listGames(ports);
const language = new LanguageChoice(site);
const today = watchToday();

surviveTranslation();
effect(() => {
  const visit = { games, language, today: today.value };
  const text = TEXT[language.current];
  const other = language.current === 'fr' ? 'en' : 'fr';
  document.documentElement.lang = language.current;
  render(
    html`<header>
        <img src=${icon} alt="" />
        <h1>Arcade</h1>
        <button name="language" lang=${other} translate="no" @click=${() => language.choose(other)}>
          ${text.otherLanguage}
        </button>
        <p>${text.tagline}</p>
      </header>
      <main>
        ${todayPanel(visit)}
        <section class="games" aria-label=${text.games}>
          ${games.map((game) => gameCard(visit, game))}
        </section>
      </main>`,
    document.body,
  );
});

onStorageChange(() => {
  site.sync();
  for (const { record } of games) record.sync();
});
offerInstall(games.map(folderOf));
