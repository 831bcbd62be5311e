import type { Cancel } from '@arcade/loop';
import type { ImportReport, Profile, ProfileTypes, SavedRun } from '@arcade/profile';
import { identityOf, modeOf, Run, type Save, type Verdict } from '@arcade/sim';
import { batch, computed, signal, type Signal } from '@preact/signals-core';
import type { Challenge } from './challenge';
import type { FlowGame, FlowPorts } from './flow-game';
import { Keeper } from './keeper';
import type { Match, Step, Venue } from './match';
import { backdropMatch, playDemo, soloMatch } from './matches';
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

const COUNTDOWN = { from: 3, stepMs: 500 };
/** Dropping a run that has gone this far is worth a word on how to undo it. */
const NOTABLE = { seconds: 30, turns: 8 };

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
  private readonly pinnedSeed: number | undefined;
  private readonly current: Signal<FlowState<G>>;
  private readonly derived = {
    screen: computed(() => screenOf(this.state)),
    mode: computed(() => modeIn(this.state)),
    scene: computed(() => sceneIn(this.state)),
  };
  /** Ends the loop or the timer that the current state has running. */
  private stopActivity: Cancel | undefined;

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
    this.keeper = new Keeper(profile, game.pace, ports.clock);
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

  get scene(): Scene<G> | undefined {
    return this.derived.scene.value;
  }

  /** The run that the title offers to resume. */
  get offeredRun(): SavedRun<G> | undefined {
    return this.keeper.offered(this.mode, this.pinnedSeed);
  }

  get dailyRun(): SavedRun<G> | undefined {
    return this.keeper.daily();
  }

  nextSeed(): number {
    return this.pinnedSeed ?? this.ports.randomSeed();
  }

  showTitle(mode = this.mode, pages: readonly Page<G>[] = []): void {
    this.pause();
    this.go({ name: 'title', mode, backdrop: this.backdropFor(mode, true) }, pages);
  }

  /** Goes to the setup screen if the game has one, and else straight to play. */
  begin(request: RunRequest<G> = { mode: this.mode }, replaced?: Attempt<G>['replaced']): void {
    this.pause();
    const { state } = this;
    if (!this.game.hasSetup) return this.start(request, replaced);
    const backdrop =
      'backdrop' in state && this.mode === request.mode ? state.backdrop : this.backdropFor(request.mode);
    this.go({ name: 'setup', request, replaced, backdrop });
  }

  /** Begins, in place of the run that the title offers. */
  newGame(): void {
    const offered = this.offeredRun;
    const run = offered && this.keeper.load(identityOf(offered.recording));
    this.begin({ mode: this.mode }, run && this.drop(run));
  }

  playDaily(): void {
    const saved = this.dailyRun;
    if (saved) this.restore(saved);
    else this.begin({ mode: this.profile.rulebook.daily.mode, isDaily: true });
  }

  /** Starts what is being set up, or plays again what was being played. With `setup`, it is on the same seed. */
  restart(setup?: G['setup']): void {
    const state = this.state.name === 'replay' ? this.state.from : this.state;
    if (state.name === 'setup') return this.start(state.request, state.replaced);
    if (!('attempt' in state)) return this.start({ mode: this.mode });
    const { run, request, replaced } = state.attempt;
    // A second restart, of a run that has hardly begun, still leads back to the first.
    const dropped = 'standing' in state ? undefined : (this.drop(run) ?? replaced);
    if (!setup) return this.start(request, dropped);
    const next = Run.start(this.venue.rules, run.recording.seed, setup);
    next.recording.id = this.ports.randomSeed();
    this.go({ name: 'playing', attempt: this.attemptOf(next.save, request) });
  }

  /** Plays on a saved run, after a countdown if it is an action game. A run that was being played is dropped for it. */
  restore({ recording }: Pick<SavedRun<G>, 'recording'>): void {
    const { state } = this;
    const run = this.keeper.load(identityOf(recording));
    if (!run)
      return this.ports.notify(this.profile.isFinished(recording) ? 'finishedElsewhere' : 'unreadable');
    if (state.name === 'paused' && identityOf(state.attempt.run.recording) !== identityOf(recording))
      this.keeper.drop(state.attempt.run);
    const attempt = this.attemptOf(run, requestOf(this.profile, run));
    this.go(
      this.game.pace === 'frames'
        ? { name: 'countdown', attempt, left: COUNTDOWN.from }
        : { name: 'playing', attempt },
    );
  }

  /** From the page of saved runs, which can undo it for as long as it is open. */
  deleteRun(saved: SavedRun<G>): void {
    const id = identityOf(saved.recording);
    const run = this.keeper.load(id);
    this.profile.saves.remove(id);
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
    if (this.state.name === 'playing') this.state.attempt.match.catchUp();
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
    const { state } = this;
    return state.name === 'playing' && state.attempt.match.send(command, seat);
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
    this.go({
      name: 'challenge',
      challenge: { ...challenge, answered },
      backdrop: this.backdropFor(challenge.request.mode),
    });
  }

  showImported(report: ImportReport): void {
    this.profile.settleSaves(this.game.anonymous());
    this.showTitle(this.mode, [{ name: 'imported', report }]);
  }

  watch(verdict: Verdict<G>): void {
    this.pause();
    const from = this.state.name === 'replay' ? this.state.from : this.state;
    if (from.name === 'challenge') noteSeen(this.profile, verdict.recording);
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

  private start(request: RunRequest<G>, replaced?: Attempt<G>['replaced']): void {
    const choices = { setupFor: this.game.setupFor, seed: this.nextSeed(), id: this.ports.randomSeed() };
    const run = startRun(this.profile, request, choices);
    this.go({
      name: 'playing',
      attempt: { ...this.attemptOf(run, { ...request, mode: run.recording.setup.mode }), replaced },
    });
  }

  private attemptOf(run: Save<G>, request: RunRequest<G>): Attempt<G> {
    // So that the title opens on this run, should the page be closed.
    const { settings } = this.profile;
    if (settings.current.mode !== request.mode) settings.change({ mode: request.mode });
    return { match: soloMatch(this.venue, run), run, request };
  }

  private backdropFor(mode: G['setup']['mode'], showsSave = false): Match<G> {
    const saved = showsSave ? this.keeper.offered(mode, this.pinnedSeed) : undefined;
    if (saved)
      return backdropMatch(this.venue, { state: saved.state, recording: { ...saved.recording, moves: [] } });
    const run = Run.start(this.venue.rules, this.nextSeed(), this.game.setupFor(mode));
    return backdropMatch(this.venue, run.save, this.game.demoBot?.());
  }

  /** Gives the run back if it was worth keeping. */
  private drop(run: Save<G>): Save<G> | undefined {
    const { recording } = run;
    const freshness = this.profile.freshnessOf(recording);
    const turns = this.game.pace === 'frames' ? 0 : recording.moves.length;
    const isNotable = this.keeper.secondsOf(recording) >= NOTABLE.seconds || turns >= NOTABLE.turns;
    const isKept = this.keeper.drop(run);
    if (freshness === 'behind') this.ports.notify('keptElsewhere');
    else if (isKept && isNotable) this.ports.notify('dropped');
    return isKept ? run : undefined;
  }

  /** If another tab has taken the run further or finished it, this follows that tab, says so and gives false. */
  private isFresh({ run }: Attempt<G>): boolean {
    const freshness = this.profile.freshnessOf(run.recording);
    if (freshness === 'current') return true;
    if (freshness === 'behind') this.restore(run);
    else this.showTitle();
    this.ports.notify(freshness === 'behind' ? 'caughtUp' : 'finishedElsewhere');
    return false;
  }

  private go(next: Situation<G>, pages: readonly Page<G>[] = []): void {
    batch(() => {
      this.stopActivity?.();
      this.current.value = { ...next, pages };
      this.stopActivity = this.startActivity(next);
      if (next.name === 'playing') this.sendAutomaticCommand(next.attempt);
    });
  }

  private startActivity(state: Situation<G>): Cancel | undefined {
    switch (state.name) {
      case 'title':
        if (state.backdrop) playDemo(this.venue, state.backdrop, () => this.game.demoBot?.() !== undefined);
        return () => state.backdrop?.stop();
      case 'countdown': {
        const { attempt, left } = state;
        const next: Situation<G> = left > 1 ? { ...state, left: left - 1 } : { name: 'playing', attempt };
        return this.ports.clock.after(COUNTDOWN.stepMs, () => this.go(next));
      }
      case 'playing':
        this.keeper.save(state.attempt.run);
        return this.runMatch(state.attempt, (step) => this.afterStep(state.attempt, step));
      case 'ending': {
        const showResultOnceSeen = (): void => {
          if (state.attempt.match.isOver)
            void this.ports.stage
              .settled()
              .then(
                () => this.state.name === 'ending' && this.state.attempt === state.attempt && this.pause(),
              );
        };
        showResultOnceSeen();
        return this.runMatch(state.attempt, showResultOnceSeen);
      }
      case 'replay':
        state.player.setPlaying(true);
        return () => state.player.setPlaying(false);
      default:
        return undefined;
    }
  }

  private runMatch({ match }: Attempt<G>, onStep: (step: Step) => void): Cancel {
    match.start(onStep, this.state.name === 'playing' ? this.profile.settings.current.speed / 100 : 1);
    return () => match.stop();
  }

  private afterStep(attempt: Attempt<G>, step: Step): void {
    const { match, run } = attempt;
    if (match.isOver || this.profile.rulebook.isDecided?.(run.state)) return this.end(attempt);
    if (this.keeper.isSaveDue(step) && this.isFresh(attempt)) this.keeper.save(run);
    if (step === 'command' && this.game.pace !== 'frames') this.sendAutomaticCommand(attempt);
  }

  /** The score is stored at once. The result screen waits for the last animation. */
  private end(attempt: Attempt<G>): void {
    const standing = this.profile.finish(attempt.run, this.game.anonymous());
    if (standing) this.go({ name: 'ending', attempt, standing });
    else this.isFresh(attempt);
  }

  /** Sends the game's automatic command. One that comes too late, as after a pause, is asked for again on resuming. */
  private sendAutomaticCommand(attempt: Attempt<G>): void {
    const send = (command: G['command']): boolean =>
      'attempt' in this.state && this.state.attempt === attempt && this.send(command);
    const command = this.game.automaticCommand?.(attempt.run.state);
    if (command instanceof Promise) void command.then(send);
    else if (command !== undefined) send(command);
  }
}
