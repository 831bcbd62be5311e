import { Flow, Inbox, type FlowGame } from '@arcade/flow';
import type { Bindings } from '@arcade/input';
import { browserClock } from '@arcade/loop';
import { Profile, SiteProfile } from '@arcade/profile';
import { MAX_SEED } from '@arcade/sim';
import { computed, effect, signal, untracked } from '@preact/signals-core';
import { DAILY_FRAGMENT, readQuery } from './browser/address';
import { followHistory } from './browser/back-button';
import { talkToParent } from './browser/frame-messages';
import { FullScreen } from './browser/full-screen';
import { findHome } from './browser/home-link';
import { offerInstall } from './browser/install';
import { browserPorts, onStorageChange, Persistence } from './browser/storage';
import { watchToday } from './browser/today';
import { surviveTranslation } from './browser/translation';
import { stayAwake } from './browser/wake-lock';
import { Keymap } from './controls/keymap';
import { MenuInput } from './controls/menu-input';
import { PlayInput } from './controls/play-input';
import { Remapping } from './controls/remapping';
import { clickForSecondFingers } from './controls/second-finger';
import { StrayPresses } from './controls/stray-presses';
import type { Device, Game, GameTypes, Host } from './game';
import { createHost } from './host';
import { Lesson } from './lesson';
import { Notices } from './notices';
import { showPage } from './page';
import { hasTriumphed } from './screens/result';
import { Sound } from './sound';
import { Stage } from './stage';
import { Transfers } from './transfers';
import { Words } from './words';

/** A game in its page, for whatever the game adds to that page by itself. */
export interface Launched<G extends GameTypes> {
  host: Host<G>;
  profile: Profile<G>;
  flow: Flow<G>;
  notify: (message: string) => void;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Starts a game in a page that holds `#stage`, `#cover` and `#menu`. This is the one place that wires the parts together. */
export function launch<G extends GameTypes>(game: Game<G>): Launched<G> {
  const { rulebook, pace } = game;
  const notices = new Notices();
  const notify = notices.show;
  const ports = browserPorts((trouble) => notify(words.shell[trouble]));
  const profile = new Profile<G>(rulebook, game.options, ports);
  const site = new SiteProfile(ports);
  const words: Words<G> = new Words(game, profile, site);
  const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const isSystemCalm = signal(systemMotion.matches);
  systemMotion.addEventListener('change', ({ matches }) => (isSystemCalm.value = matches));
  const reducedMotion = computed(() => profile.settings.current.reducedMotion ?? isSystemCalm.value);

  const flowGame: FlowGame<G> = {
    pace,
    hasSetup: game.hasSetup ?? (() => game.panels?.setup !== undefined),
    setupFor: (mode) => game.setupFor(mode, profile.options.current, words.language, profile.awards),
    anonymous: () => words.game.anonymous,
    automaticCommand: (state) => game.automaticCommand?.(state, profile.options.current),
    createOpponent: game.createOpponent,
    pacersFor: (run) => game.pacersFor?.(run, profile.awards) ?? [],
    demoBot: () => (reducedMotion.value ? undefined : game.createDemoBot?.()),
  };
  const query = readQuery(rulebook.modes);
  const sound = new Sound(profile.settings);
  const lesson = new Lesson(game);
  const stage: Stage<G> = new Stage(() => [...game.present(host), lesson.presenter]);
  const flow = new Flow(
    flowGame,
    profile,
    {
      clock: browserClock,
      stage,
      poll: () => input.poll(),
      randomSeed,
      notify: (notice) => notify(words.shell.notices[notice]),
    },
    query,
  );
  const keymap = new Keymap<G>(
    profile,
    () => game.controls.bindings(profile.options.current, flow.mode) as Bindings<string>,
  );
  const host = createHost({
    flow,
    profile,
    words,
    keymap,
    speaker: sound.speaker,
    device,
    reducedMotion,
    notify,
  });
  const inbox = new Inbox(flow, profile, browserClock);
  const transfers = new Transfers({
    flow,
    inbox,
    profile,
    words,
    notices,
    isTouch: () => device.value === 'touch',
  });

  const remapping = new Remapping(keymap, words, notify);
  const strays = new StrayPresses(flow);
  const play = new PlayInput({ game, flow, keymap, host });
  const input: MenuInput<G> = new MenuInput({
    pace,
    flow,
    inbox,
    keymap,
    play,
    remapping,
    strays,
    device,
    onPadPress: () => sound.synth.unlock(),
  });
  clickForSecondFingers();

  const persistence = new Persistence();
  const browser = { persistence, today: watchToday(), home: findHome(site), fullScreen: new FullScreen() };
  surviveTranslation();
  showPage({
    game,
    flow,
    inbox,
    profile,
    words,
    host,
    stage,
    lesson,
    sound,
    notices,
    transfers,
    keymap,
    remapping,
    ...browser,
  });
  if (query.fault) notify(words.shell[query.fault]);

  effect(() => {
    const { state } = flow;
    if (state.name !== 'ending') return undefined;
    return () => {
      if (flow.screen === 'over' && game.fanfare && hasTriumphed(rulebook, state.standing))
        sound.synth.play(game.fanfare);
      if (state.standing.isRanked) persistence.request();
    };
  });
  // The title shows the track that is chosen.
  let shownBoard = flow.board;
  effect(() => {
    const { board, state, mode } = flow;
    const isNewTrack = board !== shownBoard && board !== mode && state.name === 'title';
    shownBoard = board;
    if (isNewTrack) untracked(() => flow.showTitle(mode, state.pages));
  });
  stayAwake(() =>
    flow.state.name === 'replay' ? flow.state.player.isPlaying.value : flow.screen === 'playing',
  );
  talkToParent(rulebook.rules.id, flow, (muted) => (sound.isMutedByParent.value = muted));
  onStorageChange(() => (profile.sync(), site.sync()));
  addEventListener('blur', () => flow.pause());
  // Phones may never send `pagehide`, so a run is saved as soon as its page is hidden.
  document.addEventListener('visibilitychange', () => document.hidden && flow.pause());
  // Safari keeps a page's WebGL context for a while after it is gone, and has few to give.
  addEventListener('pagehide', ({ persisted }) => (flow.pause(), persisted || stage.dispose()));

  // The title is usable from its first frame; what stands behind it can follow.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (flow.state.name === 'title') flow.showTitle(flow.mode, flow.state.pages);
      followHistory(flow, (fragment) =>
        untracked(() => {
          if (fragment.startsWith('#replay')) transfers.open(fragment, 'address');
          else if (fragment === DAILY_FRAGMENT) flow.showTitle(flow.mode, [{ name: 'daily' }]);
        }),
      );
    }),
  );
  offerInstall();
  return { host, profile, flow, notify };
}
