import type { Bindings, FingerRole, HeldActions } from '@arcade/input';
import type { Entry } from '@arcade/scores';
import type { Outcome, Recording, Rules, RuleTypes, Schema } from '@arcade/sim';
import type { Effect, Synth } from '@arcade/synth';
import type { TemplateResult } from 'lit-html';
import type { ShellText } from './text/en';

export type Language = 'en' | 'fr';
export type Device = 'keyboard' | 'touch' | 'pad';
export type Screen = 'title' | 'setup' | 'playing' | 'paused' | 'over' | 'replay';

/** The words that the shell needs from a game. A game's own text extends it. */
export interface GameText<Action extends string = string> {
  title: string;
  tagline: string;
  /** A line or two, which wraps at each ` · `. `{jump}` shows the key or button of the action `jump`. */
  hints: Record<Device, string>;
  modes: Record<string, { name: string; about: string }>;
  actions: Record<Action, string>;
  won: string;
  lost: string;
  playAgain: string;
}

export interface GameTypes extends RuleTypes {
  setup: { mode: string };
  action: string;
  text: GameText;
  /** The player's choices that are particular to this game. */
  options: object;
  /** What adds up across runs. */
  progress: unknown;
}

export interface Mode<G extends GameTypes> {
  id: G['setup']['mode'];
  /** Where its top ten is stored, if not under the game's prefix. */
  boardKey?: string;
  /** The score is a time, or something else to keep low. */
  lowestWins?: boolean;
  formatScore?: (score: number, language: Language) => string;
  /** Whether a finished run may enter the board. By default, all may. */
  isRanked?: (state: G['state'], outcome: Outcome) => boolean;
}

/** Something that follows a run: the picture, or the sound. It never changes the state. */
export interface Follower<G extends GameTypes> {
  /** Starts afresh from the state alone: a new run, a resume, a seek, or a change of language or options. */
  show: (state: G['state']) => void;
  /** Called while the rules are at work, so the state may be half-way through a change. */
  react: (event: G['event'], state: G['state']) => void;
  /** Each frame at the `frames` pace; otherwise after each command, and once a second at the `clock` pace. */
  draw?: (state: G['state'], blend: number, seconds: number) => void;
}

/** In an empty `.briefing` element of the view, the shell writes the first run's hint and the score to beat. */
export interface View<G extends GameTypes> extends Follower<G> {
  /** The moment to note where things are, so as to blend from there. */
  beforeTick?: (state: G['state']) => void;
  /** Resolves when the events so far have been shown. The result screen waits for it, as does a turn-based replay. */
  settled: (state: G['state']) => Promise<void>;
  /** Focuses the control to use next, when play starts or resumes. */
  focus?: () => void;
}

export interface Controls<G extends GameTypes> {
  bindings: (options: G['options']) => Bindings<G['action']>;
  command: (
    action: G['action'],
    pressed: boolean,
    state: G['state'],
    host: Host<G>,
  ) => G['command'] | undefined;
  /** The role of a finger that lands on the stage. One that lands on a `data-action` element holds that action. */
  finger?: (landing: PointerEvent, held: HeldActions<G['action']>, host: Host<G>) => FingerRole | undefined;
  /** Options that the rules need, as a command. It is sent when play starts or resumes. */
  handling?: (options: G['options']) => G['command'];
}

/** What a game adds to the shell's screens. */
export interface Panels<G extends GameTypes> {
  title?: (host: Host<G>) => TemplateResult;
  /** A page of the game's own, opened from the title. */
  page?: { name: (host: Host<G>) => string; content: (host: Host<G>) => TemplateResult };
  /** Fields to fill in before a run. They edit the options, from which `setupFor` makes the setup. */
  setup?: (host: Host<G>) => TemplateResult;
  pause?: (host: Host<G>, state: G['state']) => TemplateResult;
  /** A line under the score, which explains it. */
  verdict?: (host: Host<G>, state: G['state']) => string | undefined;
  result?: (host: Host<G>, state: G['state'], progressBefore: G['progress'] | undefined) => TemplateResult;
  settings?: (host: Host<G>) => TemplateResult;
  /** Buttons beside mute and pause, which work on every screen. */
  tools?: (host: Host<G>) => TemplateResult;
}

export interface RunChoice<G extends GameTypes> {
  mode: G['setup']['mode'];
  language: Language;
  options: G['options'];
  /** A daily run is as hard for one player as for another, whatever their options. */
  daily: boolean;
  /** The setup of the run to beat, or to play again. Whatever sets the difficulty should be taken from it. */
  rival?: G['setup'];
}

export interface Game<G extends GameTypes> {
  rules: Readonly<Rules<G>>;
  /**
   * `frames`: an action game, drawn at each frame. `clock`: played with page controls against real time.
   * `turns`: played with page controls, with no time.
   */
  pace: 'frames' | 'clock' | 'turns';
  /** The first is selected on a first visit. */
  modes: readonly [Mode<G>, ...Mode<G>[]];
  dailyMode: G['setup']['mode'];
  text: Record<Language, G['text']>;
  /** The name of a player who gives none, if it is not the shell's word for it. */
  defaultName?: string;
  /** Must turn `{}`, and any bad field, into defaults: use `v.fallback`. */
  options: Schema<G['options']>;
  progress?: {
    schema: Schema<G['progress']>;
    initial: G['progress'];
    afterRun: (progress: G['progress'], state: G['state']) => G['progress'];
    /** Joins what two devices hold. Importing the same file twice must add nothing. */
    merge: (a: G['progress'], b: G['progress']) => G['progress'];
  };
  setupFor: (choice: RunChoice<G>) => G['setup'];
  /** Awaited before a recording is checked: slow work that its moves need can be done off the main thread. */
  prepareReplay?: (recording: Recording<G>) => Promise<void>;
  controls: Controls<G>;
  createView: (host: Host<G>) => View<G>;
  createSoundtrack: (synth: Synth) => Follower<G>;
  /** Played for a new record. */
  fanfare?: Effect;
  /** Plays behind the title for a while. */
  createDemoBot?: () => (state: G['state']) => G['command'] | undefined;
  panels?: Panels<G>;
}

/** What the shell offers to a game. Its values are always current: read them when needed. */
export interface Host<G extends GameTypes> {
  /** The element to draw in. It fills the page, and is inert unless a run is being played. */
  readonly stage: HTMLElement;
  readonly screen: Screen;
  readonly mode: G['setup']['mode'];
  readonly language: Language;
  readonly text: G['text'];
  readonly shellText: ShellText;
  readonly device: Device;
  readonly reducedMotion: boolean;
  readonly options: G['options'];
  readonly progress: G['progress'];
  /** The player's name as it would go on a board. */
  readonly name: string;
  readonly defaultName: string;
  /** The run to beat: a friend's, or the best of today's daily runs. */
  readonly rival: Recording<G> | undefined;
  readonly synth: Synth;
  /** The top ten of the current mode. */
  topTen: () => Entry[];
  setName: (typed: string) => void;
  setOptions: (change: Partial<G['options']>) => void;
  /** For when the options change the default keys. Pad buttons stay as they were set. */
  resetKeys: () => void;
  /** False if the command was refused, or no run is being played. */
  send: (command: G['command']) => boolean;
  restart: () => void;
  /** Starts another run on the seed of the last, with this setup. It is neither a daily run nor a challenge. */
  followUp: (setup: G['setup']) => void;
  pause: () => void;
  resume: () => void;
  vibrate: (milliseconds: number) => void;
  notify: (message: string) => void;
  /** For a front end that runs the rules itself: the seed to use, and where to hand in the finished run. */
  nextSeed: () => number;
  handIn: (state: G['state'], recording: Recording<G>) => void;
}
