import type { ImportReport, Profile, ProfileTypes, SavedRun } from '@arcade/profile';
import {
  boardFor,
  identityOf,
  modeOf,
  rewind,
  Run,
  startSeats,
  type Moment,
  type Recording,
  type Save,
  type Verdict,
} from '@arcade/sim';
import { batch, computed, signal, type Signal } from '@preact/signals-core';
import { Activity } from './activity';
import type { Challenge } from './challenge';
import type { FlowGame, FlowPorts, Notice } from './flow-game';
import { Keeper } from './keeper';
import type { Match, Venue } from './match';
import { backdropMatch, matchOf } from './matches';
import { ReplayPlayer } from './replay-player';
import { noteSeen, requestOf, startRun, type RunRequest } from './requests';
import type { Scene } from './stage';
import {
  modeIn,
  sceneIn,
  screenOf,
  type Attempt,
  type FlowState,
  type Page,
  type Screen,
  type Situation,
} from './state';

const COUNTDOWN_FROM = 3;

/** What the address asks for. */
export interface Preselection {
  mode?: string;
  /** Every run that is not a daily or a challenge uses it. */
  seed?: number;
}

/** Moves from screen to screen. All that it knows is one value, and each change goes through `go`. */
export class Flow<G extends ProfileTypes> {
  private readonly game: FlowGame<G>;
  private readonly profile: Profile<G>;
  private readonly ports: FlowPorts<G>;
  private readonly venue: Venue<G>;
  private readonly keeper: Keeper<G>;
  private readonly activity: Activity<G>;
  private readonly pinnedSeed: number | undefined;
  private readonly current: Signal<FlowState<G>>;
  private readonly derived = {
    screen: computed(() => screenOf(this.state)),
    mode: computed(() => modeIn(this.state)),
    board: computed(() => {
      const { state } = this;
      return this.boardFor(this.mode, 'attempt' in state ? state.attempt.run.recording.setup : undefined);
    }),
    scene: computed(() => sceneIn(this.state)),
  };

  constructor(
    game: FlowGame<G>,
    profile: Profile<G>,
    ports: FlowPorts<G>,
    { mode, seed }: Preselection = {},
  ) {
    this.game = game;
    this.profile = profile;
    this.ports = ports;
    this.venue = { ...ports, rules: profile.rulebook.rules, pace: game.pace };
    this.keeper = new Keeper(profile, game.pace, ports);
    this.activity = new Activity({
      game,
      profile,
      venue: this.venue,
      keeper: this.keeper,
      go: (next) => this.go(next),
      send: (command, seat) => this.send(command, seat),
      isFresh: (attempt) => this.isFresh(attempt),
    });
    this.pinnedSeed = seed;
    const { id } = modeOf(profile.rulebook, mode ?? profile.settings.current.mode);
    this.current = signal({ name: 'title', mode: id, pages: [] });
    profile.settleSaves(game.anonymous());
  }

  get state(): FlowState<G> {
    return this.current.value;
  }

  get screen(): Screen {
    return this.derived.screen.value;
  }

  get mode(): G['setup']['mode'] {
    return this.derived.mode.value;
  }

  /** That of the run being played, or else of the one that Play would start. */
  get board(): string {
    return this.derived.board.value;
  }

  get scene(): Scene<G> | undefined {
    return this.derived.scene.value;
  }

  /** The run that the title offers to resume. */
  get offeredRun(): SavedRun<G> | undefined {
    return this.keeper.offered(this.boardFor(this.mode), this.pinnedSeed);
  }

  get dailyRun(): SavedRun<G> | undefined {
    return this.keeper.daily();
  }

  nextSeed(): number {
    return this.pinnedSeed ?? this.ports.randomSeed();
  }

  showTitle(mode = this.mode, pages: readonly Page<G>[] = []): void {
    this.pause();
    this.go(this.titleOf(mode), pages);
  }

  /** Goes to the setup screen if the mode has one, and else straight to play. `replacing` is dropped as play starts. */
  begin(request: RunRequest<G> = { mode: this.mode }, replacing?: SavedRun<G>): void {
    this.pause();
    const { state } = this;
    if (!this.game.hasSetup(request.mode)) return this.start(request, this.keeper.dropSaved(replacing));
    const backdrop =
      'backdrop' in state && this.mode === request.mode ? state.backdrop : this.backdropFor(request.mode);
    this.go({ name: 'setup', request, replacing, backdrop });
  }

  /** Begins, in place of the run that the title offers. */
  newGame(): void {
    this.begin({ mode: this.mode }, this.offeredRun);
  }

  playDaily(): void {
    const saved = this.dailyRun;
    if (saved) this.restore(saved);
    else this.begin({ mode: this.profile.rulebook.daily.mode, isDaily: true });
  }

  /** Starts what is being set up, or plays again what was being played. With `setup`, it is on the same seed. */
  restart(setup?: G['setup']): void {
    const state = this.state.name === 'replay' ? this.state.from : this.state;
    if (state.name === 'setup') return this.start(state.request, this.keeper.dropSaved(state.replacing));
    if (!('attempt' in state)) return this.start({ mode: this.mode });
    const { run, request } = state.attempt;
    const replaced = 'standing' in state ? undefined : this.keeper.drop(run, state.attempt.replaced);
    const { seed, setup: terms } = run.recording;
    const { hasPartner } = modeOf(this.profile.rulebook, request.mode);
    if (!setup) return this.start(hasPartner ? { ...request, seed, terms } : request, replaced);
    const next = startSeats(this.profile.rulebook, seed, setup);
    next.recording.id = this.ports.randomSeed();
    this.go({ name: 'playing', attempt: this.attemptOf(next, request, replaced) });
  }

  /** Plays on a saved run, after a countdown if it is an action game. A run that was being played is dropped for it. */
  restore(saved: Pick<SavedRun<G>, 'recording'>): void {
    this.pause();
    const { state } = this;
    const run = this.keeper.load(saved);
    if (!run) return this.ports.notify(this.whyNotLoaded(saved));
    // First, so that it no longer counts among the dropped runs, of which the next step may forget one.
    this.keeper.save(run);
    if (state.name === 'paused' && identityOf(state.attempt.run.recording) !== identityOf(run.recording))
      this.keeper.drop(state.attempt.run);
    this.playOn(run);
  }

  /** Plays on from a moment of a finished run. It is a new run, and counts for nothing. */
  takeOver(recording: Recording<G>, moment: Moment): void {
    const run = rewind(this.venue.rules, recording, moment);
    Object.assign(run.recording, { id: this.ports.randomSeed(), practice: true });
    this.playOn(run);
  }

  /** From the page of saved runs, which can undo it for as long as it is open. */
  deleteRun(saved: SavedRun<G>): void {
    const run = this.keeper.load(saved);
    this.profile.saves.remove(identityOf(saved.recording));
    this.showTitle(this.mode, [{ name: 'saves', deleted: run && { run, saved } }]);
  }

  undeleteRun(): void {
    const page = this.state.pages.at(-1);
    if (page?.name !== 'saves' || !page.deleted) return;
    const { savedAt, isUndated, isDropped } = page.deleted.saved;
    this.profile.save(page.deleted.run, { savedAt, isUndated, isDropped });
    this.showTitle(this.mode, [{ name: 'saves' }]);
  }

  pause(): void {
    this.catchUp();
    const { state } = this;
    if (state.name === 'replay') state.player.setPlaying(false);
    else if (state.name === 'ending') this.go({ ...state, name: 'over' });
    else if (state.name === 'playing' || state.name === 'countdown') {
      this.keeper.save(state.attempt.run);
      this.go({ name: 'paused', attempt: state.attempt });
    }
  }

  resume(): void {
    const { state } = this;
    if (state.name === 'paused' && this.isFresh(state.attempt))
      this.go({ name: 'playing', attempt: state.attempt });
  }

  /** False if the command was refused, or no run is being played. */
  send(command: G['command'], seat = 0): boolean {
    const attempt = this.catchUp();
    // A turn is never taken on a copy that is behind, or there would be two copies of the same length.
    if (!attempt || (this.game.pace !== 'frames' && !this.isFresh(attempt))) return false;
    return attempt.match.send(command, seat);
  }

  /** Saves the run being played now, and not at its next turn. */
  save(): void {
    if (this.state.name === 'playing') this.keeper.save(this.state.attempt.run);
  }

  showChallenge(challenge: Challenge<G>): void {
    this.pause();
    const { rival } = challenge.request;
    const answer = challenge.verdict?.recording ?? rival;
    const answered = answer && this.profile.results.noteAnswer(answer, challenge.score);
    const { verdict } = challenge;
    if (verdict?.board !== undefined && !this.profile.isFinished(verdict.recording))
      this.profile.results.packs.add(verdict.recording, this.profile.now());
    this.go({
      name: 'challenge',
      challenge: { ...challenge, answered },
      backdrop: this.backdropFor(challenge.request.mode, false, challenge.request.terms),
    });
  }

  showImported(report: ImportReport): void {
    this.profile.settleSaves(this.game.anonymous());
    this.showTitle(this.mode, [{ name: 'imported', report }]);
  }

  watch(verdict: Verdict<G>): void {
    this.pause();
    const from = this.state.name === 'replay' ? this.state.from : this.state;
    noteSeen(this.profile, verdict.recording);
    this.profile.forfeitFirstTry(verdict.recording);
    this.go({ name: 'replay', player: new ReplayPlayer(this.venue, verdict), from });
  }

  open(page: Page<G>): void {
    this.pause();
    this.current.value = { ...this.state, pages: [...this.state.pages, page] };
  }

  /** Closes the top page, or else goes one step towards the title. In play it pauses, and in a pause it resumes. */
  back(): void {
    const { state } = this;
    if (state.pages.length > 0) this.current.value = { ...state, pages: state.pages.slice(0, -1) };
    else if (state.name === 'replay') this.go(state.from, state.from.pages);
    else if (state.name === 'paused') this.resume();
    else if (this.screen === 'playing') this.pause();
    else if (state.name !== 'title') this.showTitle();
  }

  /** Runs the ticks that are due. It gives the attempt that was being played, unless they have ended it. */
  private catchUp(): Attempt<G> | undefined {
    const { state } = this;
    if (state.name !== 'playing') return undefined;
    state.attempt.match.catchUp();
    return this.state === state ? state.attempt : undefined;
  }

  private playOn(run: Save<G>): void {
    this.enter(this.attemptOf(run, requestOf(this.profile, run)), this.game.pace === 'frames');
  }

  private start(request: RunRequest<G>, replaced?: Save<G>): void {
    const choices = { setupFor: this.game.setupFor, seed: this.nextSeed(), id: this.ports.randomSeed() };
    const run = startRun(this.profile, request, choices);
    const { mode } = run.recording.setup;
    const attempt = this.attemptOf(run, { ...request, mode }, replaced);
    this.enter(attempt, modeOf(this.profile.rulebook, mode).hasCountdown);
  }

  private enter(attempt: Attempt<G>, hasCountdown = false): void {
    this.go(
      hasCountdown ? { name: 'countdown', attempt, left: COUNTDOWN_FROM } : { name: 'playing', attempt },
    );
  }

  private attemptOf(run: Save<G>, request: RunRequest<G>, replaced?: Save<G>): Attempt<G> {
    // So that the title opens on this run, should the page be closed.
    const { settings } = this.profile;
    if (settings.current.mode !== request.mode) settings.change({ mode: request.mode });
    return { match: matchOf(this.venue, run, this.profile, this.game), run, request, replaced };
  }

  private boardFor(mode: G['setup']['mode'], setup?: G['setup']): string {
    const { rulebook } = this.profile;
    return modeOf(rulebook, mode).tracks ? boardFor(rulebook, setup ?? this.game.setupFor(mode)) : mode;
  }

  private titleOf(mode: G['setup']['mode']): Situation<G> {
    return { name: 'title', mode, backdrop: this.backdropFor(mode, true) };
  }

  private backdropFor(mode: G['setup']['mode'], showsSave = false, terms?: Partial<G['setup']>): Match<G> {
    const saved = showsSave ? this.keeper.offered(this.boardFor(mode), this.pinnedSeed) : undefined;
    if (saved)
      return backdropMatch(this.venue, { state: saved.state, recording: { ...saved.recording, moves: [] } });
    const run = Run.start(this.venue.rules, this.nextSeed(), { ...this.game.setupFor(mode), ...terms });
    return backdropMatch(this.venue, run.save, this.game.demoBot?.());
  }

  /** If another tab has taken the run further or finished it, this follows that tab, says so and gives false. */
  private isFresh({ run }: Attempt<G>): boolean {
    const freshness = this.profile.freshnessOf(run.recording);
    if (freshness === 'current') return true;
    const further = this.keeper.load(run);
    if (further) this.playOn(further);
    else this.go(this.titleOf(this.mode));
    this.ports.notify(further ? 'caughtUp' : this.whyNotLoaded(run));
    return false;
  }

  private whyNotLoaded({ recording }: Pick<SavedRun<G>, 'recording'>): Notice {
    return this.profile.isFinished(recording) ? 'finishedElsewhere' : 'unreadable';
  }

  private go(next: Situation<G>, pages: readonly Page<G>[] = []): void {
    batch(() => {
      this.current.value = { ...next, pages };
      this.activity.follow(next);
    });
  }
}
