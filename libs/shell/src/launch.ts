import { MAX_SEED } from '@arcade/sim';
import type { Game, GameTypes, Host } from './game';
import { offerInstall } from './install';
import { Shell } from './shell';
import { firstKnownLanguage } from './storage/profile';

/** Starts a game in a page that holds `#stage`, `#cover` and `#menu`. */
export function launch<G extends GameTypes>(game: Game<G>): Host<G> {
  const shell = new Shell(game);
  const { director, menu, profile } = shell;
  const problem = preselect(shell, new URLSearchParams(location.search));
  shell.input.listen();
  menu.render();
  if (problem) menu.notify(problem);

  const openLink = (): void => {
    if (location.hash.startsWith('#replay')) shell.exchange.open(location.hash, true);
  };
  addEventListener('hashchange', openLink);
  addEventListener('blur', () => director.pause());
  // Phones may never send `pagehide`, so this is where a run is saved.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) director.pause();
    shell.synth.setSuspended(document.hidden || director.screen === 'paused' || director.screen === 'replay');
  });
  addEventListener('storage', ({ key }) => {
    profile.records.mend(key);
    // Another tab may have moved on, or finished, the run that the title offers.
    if (director.screen === 'title') menu.render();
  });

  // The title is usable from its first frame; what stands behind it can follow.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (director.screen === 'title') director.showTitle();
      openLink();
    }),
  );
  offerInstall();
  return shell.host;
}

/** Applies `?lang`, `?mode` and `?seed`. Gives a message if one of them makes no sense. */
function preselect<G extends GameTypes>(
  { profile, director }: Shell<G>,
  query: URLSearchParams,
): string | undefined {
  const mode = query.get('mode')?.trim().toLowerCase();
  const seed = query.get('seed')?.trim();
  const isSeed = seed !== undefined && /^\d+$/.test(seed) && Number(seed) <= MAX_SEED;
  profile.preselectedLanguage = firstKnownLanguage(query.getAll('lang'));
  if (mode) director.mode = profile.records.mode(mode).id;
  if (isSeed) director.pinnedSeed = Number(seed);
  if (seed && !isSeed) return profile.text.badSeed(MAX_SEED);
  return mode && mode !== director.mode ? profile.text.badMode : undefined;
}
