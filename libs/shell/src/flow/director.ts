import { MAX_SEED, Run, type Outcome, type Recording, type Save } from '@arcade/sim';
import type { Game, GameTypes, Screen } from '../game';
import { dailySeed, utcDay } from '../storage/daily';
import type { Profile } from '../storage/profile';
import type { Standing } from '../storage/records';

import { Play } from './play';
import { Screening, type Verified } from './screening';
import type { Stage } from './stage';

const DEMO_SECONDS = 20;

const randomSeed = (): number => Math.floor(Math.random() * (MAX_SEED + 1));

/** The run that "play again" repeats. With no seed, each try gets a new one. */
export interface RunRequest<G extends GameTypes> {
  seed?: number;
  day?: string;
  rival?: Recording<G>;
  /** A run that is played again though it has no score to beat. */
  model?: Recording<G>;
}

export interface DirectorHooks {
  onChange: () => void;
  poll: () => void;
  releaseInput: () => void;
}

/** Moves from screen to screen, and decides what is on the stage, what is saved and what is handed in. */
export class Director<G extends GameTypes> {
  screen: Screen = 'title';
  mode: G['setup']['mode'];
  play: Play<G> | undefined;
  screening: Screening<G> | undefined;
  standing: Standing<G> | undefined;
  /** From the address: every run that is not a daily or a challenge uses it. */
  pinnedSeed: number | undefined;
  private request: RunRequest<G> = {};
  private demo: Play<G> | undefined;
  private readonly game: Game<G>;
  private readonly profile: Profile<G>;
  private readonly stage: Stage<G>;
  private readonly hooks: DirectorHooks;

  constructor(game: Game<G>, profile: Profile<G>, stage: Stage<G>, hooks: DirectorHooks) {
    this.game = game;
    this.profile = profile;
    this.stage = stage;
    this.hooks = hooks;
    this.mode = profile.records.mode(profile.settings.current.mode).id;
  }

  /** The last run beat its rival or, with none, set a record. */
  get hasTriumphed(): boolean {
    const target = this.play?.rival?.result?.score;
    const { run } = this.play ?? {};
    if (!run?.outcome || target === undefined) return this.standing?.isRecord ?? false;
    const { records } = this.profile;
    return (
      records.isRanked(this.mode, run.state, run.outcome) &&
      records.board(this.mode).beats(run.outcome.score, target)
    );
  }

  /** The run that the title offers to resume. */
  savedRun(): Save<G> | undefined {
    return this.profile.saves
      .all(this.mode)
      .find(({ recording }) => recording.seed === (this.pinnedSeed ?? recording.seed));
  }

  nextSeed(): number {
    return this.pinnedSeed ?? randomSeed();
  }

  showTitle(mode = this.mode): void {
    this.clearStage();
    this.mode = mode;
    this.play = undefined;
    this.request = {};
    this.go('title');
    const save = this.savedRun();
    const run = save ? new Run(this.game.rules, save) : this.newRun();
    this.stage.show(run.state, false);
    const bot = save || this.profile.reducedMotion ? undefined : this.game.createDemoBot?.();
    if (!bot) return;
    const autopilot = (): void => {
      const command = bot(run.state);
      if (command !== undefined) run.apply(command);
      const seconds = run.recording.ticks / (run.rules.time?.ticksPerSecond ?? 1);
      if (run.outcome || seconds > DEMO_SECONDS || this.profile.reducedMotion) this.demo?.stop();
    };
    this.demo = new Play(this.game.pace, this.stage, run, { autopilot });
    this.demo.start();
  }

  /** Goes to the setup screen if the game has one, and else straight to play. */
  begin(request: RunRequest<G> = {}, mode = this.mode): void {
    this.clearStage();
    this.request = request;
    this.mode = mode;
    this.play = undefined;
    if (this.game.panels?.setup) this.go('setup');
    else this.restart();
  }

  restart(): void {
    if (this.play) this.profile.saves.forget(this.play.run.recording);
    // From a replay of something else, the last request no longer applies.
    if (this.screening && this.mode !== this.play?.run.recording.setup.mode) this.request = {};
    const today = utcDay(Date.now());
    if (this.request.day && this.request.day !== today) this.request = { day: today };
    this.load(this.newRun(), this.request.rival);
    this.resume();
  }

  followUp(setup: G['setup']): void {
    if (!this.play) return;
    this.load(Run.start(this.game.rules, this.play.run.recording.seed, setup), undefined);
    this.resume();
  }

  /** Comes back paused, so that the player can see where things stand. */
  restore(save: Save<G>): void {
    const { seed, day, setup } = save.recording;
    // A run by older rules can no longer be played beside this one.
    const rival = save.rival?.version === this.game.rules.version ? save.rival : undefined;
    this.mode = setup.mode;
    this.request = day !== undefined || rival ? { seed, day, rival } : {};
    this.load(new Run(this.game.rules, save), rival);
    this.go('paused');
  }

  resume(): void {
    const { play } = this;
    if (!play || play.run.outcome) return;
    this.go('playing');
    const handling = this.game.controls.handling?.(this.profile.options.current);
    if (handling !== undefined) play.send(handling);
    play.start(this.profile.settings.current.speed / 100);
  }

  pause(): void {
    this.screening?.setPlaying(false);
    const { play } = this;
    if (this.screen !== 'playing' || !play) return;
    play.catchUp();
    this.hooks.releaseInput();
    if (play.run.outcome) return this.showResult(play);
    play.stop();
    this.profile.saves.write({ ...play.run.save, rival: play.rival });
    // So that the title opens on this run.
    this.profile.settings.change({ mode: this.mode });
    this.go('paused');
  }

  send(command: G['command']): boolean {
    return this.screen === 'playing' && this.play !== undefined && this.play.send(command);
  }

  watch(verified: Verified<G>): void {
    this.pause();
    this.clearStage();
    if (this.screen !== 'over') this.play = undefined;
    this.mode = verified.playback.recording.setup.mode;
    this.screening = new Screening(this.game.rules, this.stage, verified, this.hooks.onChange);
    this.go('replay');
    this.screening.seek(0);
    this.screening.setPlaying(true);
  }

  /** Back to the result that the replay was opened from, or else to the title. */
  stopWatching(): void {
    if (!this.play) return this.showTitle();
    this.clearStage();
    this.mode = this.play.run.recording.setup.mode;
    this.go('over');
    this.stage.show(this.play.run.state, false);
  }

  handIn(state: G['state'], recording: Recording<G>, outcome: Outcome): void {
    // First, so that on a full disk the save makes room for the score.
    this.profile.saves.forget(recording);
    this.standing = this.profile.records.handIn(state, recording, outcome, this.profile.name);
    const best = recording.day && this.profile.records.dailyBest(recording.day);
    if (best && best.score === outcome.score && this.request.day) this.request.rival = recording;
  }

  private newRun(): Run<G> {
    const { rules } = this.game;
    const { seed, day, rival, model = rival } = this.request;
    const { language, options } = this.profile;
    const choice = {
      mode: this.mode,
      language,
      options: options.current,
      daily: day !== undefined,
      rival: model?.setup,
    };
    const run = Run.start(
      rules,
      day ? dailySeed(rules.id, day) : (seed ?? this.nextSeed()),
      this.game.setupFor(choice),
    );
    Object.assign(run.recording, { day, id: randomSeed() });
    return run;
  }

  private load(run: Run<G>, rival: Recording<G> | undefined): void {
    this.clearStage();
    this.play = undefined;
    this.hooks.releaseInput();

    const play: Play<G> = new Play(
      this.game.pace,
      this.stage,
      run,
      { poll: this.hooks.poll, onEnd: () => this.end(play) },
      rival,
    );
    this.play = play;
    this.standing = undefined;
    this.stage.show(run.state, true);
  }

  /** The score is stored at once; the screen waits for the last animation. */
  private end(play: Play<G>): void {
    const { state, recording, outcome } = play.run;
    if (outcome) this.handIn(state, recording, outcome);
    void this.stage.settled().then(() => this.showResult(play));
  }

  private showResult(play: Play<G>): void {
    if (play !== this.play || this.screen !== 'playing') return;
    play.stop();
    this.stage.hush();
    this.go('over');
    if (this.hasTriumphed && this.game.fanfare) this.stage.synth.play(this.game.fanfare);
  }

  private clearStage(): void {
    this.demo?.stop();
    this.play?.stop();
    this.screening?.close();
    this.screening = undefined;
    this.stage.hush();
  }

  private go(screen: Screen): void {
    this.screen = screen;
    this.stage.synth.setSuspended(screen === 'paused' || document.hidden);
    this.hooks.onChange();
  }
}
