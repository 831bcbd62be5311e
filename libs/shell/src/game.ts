import type { Pace, RunRequest, Scene, Screen } from '@arcade/flow';
import type { Bindings, Devices, FingerRole, HeldActions } from '@arcade/input';
import type { ProfileTypes } from '@arcade/profile';
import type { Awards, Bot, Language, Moment, Recording, Rulebook, Save, Schema } from '@arcade/sim';
import type { Effect, Synth } from '@arcade/synth';
import type { TemplateResult } from 'lit-html';

export type Device = 'keyboard' | 'touch' | 'pad';

/** A phrase on how to play, after the actions whose keys or buttons it shows: `['left', 'right', 'steer']`. */
export type Hint<Action extends string = string> = readonly [...actions: Action[], words: string];

/** One step of a lesson: what to do, and how to do it with each device. */
export interface LessonStep {
  goal: string;
  how?: Record<Device, readonly Hint[]>;
}

/** The words that the shell needs from a game. A game's own text extends it. */
export interface GameText {
  /** The game's name, for shared messages. */
  title: string;
  /** One line under the logo. */
  tagline: string;
  /** How to play with each device. */
  hints: Record<Device, readonly Hint[]>;
  /** By the mode's id. A mode's own `hints` replace the game's. */
  modes: Record<string, { name: string; about: string; hints?: Record<Device, readonly Hint[]> }>;
  /** By the action's id, for the page that remaps them. */
  actions: Record<string, string>;
  /** The steps of its lesson, if it has one. */
  lesson?: readonly LessonStep[];
  /** The heading of a result that is a win. */
  won: string;
  /** The heading of any other result. */
  lost: string;
  /** The main button of a result. */
  playAgain: string;
  /** The name on the board of a player who gives none. */
  anonymous: string;
}

export interface GameTypes extends ProfileTypes {
  /** What a key, a finger or a button can be bound to. */
  action: string;
  text: GameText;
}

/** The picture or the sound of a run. It never changes the state, and the run goes on without it. */
export interface Presenter<G extends GameTypes> {
  /** Starts afresh from the scene alone: a new run, a resumed one, or a seek. */
  show: (scene: Scene<G>) => void;
  /** Called while the rules are at work, so the state may be half-way through a change. */
  react: (event: G['event'], state: G['state']) => void;
  /** Each frame at the `frames` pace; otherwise after each command, and once a second at the `clock` pace. */
  draw?: (state: G['state'], blend: number, seconds: number) => void;
  /** The moment to note where things are, so as to blend from there. */
  beforeTick?: (state: G['state']) => void;
  /** Shows the same scene again, after a change of language, options, motion or device. */
  refresh?: () => void;
  /** Resolves when the events so far have been shown. The result screen waits for it, as does a turn-based replay. */
  settled?: (state: G['state']) => Promise<void>;
  /** Focuses the control to use next, when play starts or resumes. */
  focus?: () => void;
  /** Removes its elements, listeners and timers. */
  dispose?: () => void;
}

export interface Controls<G extends GameTypes> {
  /** The default keys and buttons. The player's remaps are laid over them. An action that only fingers give has none. */
  bindings: (options: G['options'], mode: G['setup']['mode']) => Partial<Bindings<G['action']>>;
  /** What pressing or releasing an action tells the rules, if anything. `place` is who did it, from 0. */
  command: (
    action: G['action'],
    pressed: boolean,
    state: G['state'],
    host: Host<G>,
    place: number,
  ) => G['command'] | undefined;
  /** What an action tells the rules if it is already held as play starts. By default, what pressing it does. */
  alreadyHeld?: (action: G['action'], state: G['state']) => G['command'] | undefined;
  /**
   * The role of a finger that lands on the stage. One that lands on a `data-action` element holds that action.
   * Where people share the screen, `data-seat` marks each one's part of it.
   */
  finger?: (landing: PointerEvent, held: HeldActions<G['action']>) => FingerRole | undefined;
}

/** A page of a game's own. Its name is also on the button that opens it. */
export interface OwnPage {
  name: string;
  content: TemplateResult;
}

/** What a game adds to the shell's screens. Each is drawn again whenever something that it read changes. */
export interface Panels<G extends GameTypes> {
  /** Under the Play button. */
  title?: (host: Host<G>) => TemplateResult;
  /** Chooses a track, above its top ten. */
  track?: (host: Host<G>) => TemplateResult;
  /** Opened from the title. */
  page?: (host: Host<G>) => OwnPage;
  /** Opened from a result. Its content is made only then. */
  resultPage?: (host: Host<G>, run: Save<G>) => { name: string; content: () => TemplateResult } | undefined;
  /** Fields to fill in before a run. They edit the options, from which `setupFor` makes the set-up. */
  setup?: (host: Host<G>) => TemplateResult;
  /** Under the Resume button. */
  pause?: (host: Host<G>, run: Save<G>) => TemplateResult;
  /** In place of the usual heading of a result. */
  heading?: (host: Host<G>, run: Save<G>) => string | undefined;
  /** The next thing to do after a result. It becomes the main button, with the one to play again beside it. */
  onward?: (host: Host<G>, run: Save<G>) => { label: string; go: () => void } | undefined;
  /** A line under the score, which explains it. */
  verdict?: (host: Host<G>, state: G['state']) => string | undefined;
  /** Figures and buttons beside the score. */
  result?: (host: Host<G>, run: Save<G>) => TemplateResult | undefined;
  /** After the settings that every game has. */
  settings?: (host: Host<G>) => TemplateResult;
  /** Buttons beside mute and pause, which work on every screen. */
  tools?: (host: Host<G>) => TemplateResult;
}

/** A game, as the shell sees it. */
export interface Game<G extends GameTypes> {
  /** The rules, modes and ranking, from the game's rules package. */
  rulebook: Rulebook<G>;
  /** How time passes, and so how often the game is drawn and saved. */
  pace: Pace;
  /** All of its words, in each language. */
  text: Record<Language, G['text']>;
  /** Must turn `{}`, and any bad field, into defaults: use `v.fallback`. */
  options: Schema<G['options']>;
  /** The set-up that the player's options give. A daily or a challenge then overrides its own terms. */
  setupFor: (
    mode: G['setup']['mode'],
    options: G['options'],
    language: Language,
    awards: Awards,
  ) => G['setup'];
  /** Which modes have the fields of `panels.setup` to fill in. By default, all do. */
  hasSetup?: (mode: G['setup']['mode']) => boolean;
  /** In a lesson, the index of the step that the player is at. The shell shows that step's words. */
  lessonStep?: (state: G['state']) => number | undefined;
  /** How far a run has got, in a few words, for the list of saved runs. */
  summary: (state: G['state'], text: G['text']) => string;
  /** Keys, buttons and fingers. */
  controls: Controls<G>;
  /**
   * Makes the picture and the sound, once the title is up. In an empty `.briefing` element of the picture,
   * the shell writes the first run's hint, the score to beat and a lesson's steps.
   */
  present: (host: Host<G>) => Presenter<G>[];
  /** A command that the run needs and that no control gives. It is asked for as play starts, and after each turn. */
  automaticCommand?: (
    state: G['state'],
    options: G['options'],
  ) => G['command'] | Promise<G['command']> | undefined;
  /** Played for a new record, or a rival beaten. */
  fanfare?: Effect;
  /** Plays a seat that the mode gives to a bot. */
  createOpponent?: (setup: G['setup']) => Bot<G>;
  /** Ghosts of the game's own, such as a medal's. */
  pacersFor?: (run: Recording<G>, awards: Awards) => Recording<G>[];
  /** Plays behind the title for a while. */
  createDemoBot?: () => Bot<G>;
  /** Its additions to the menus. */
  panels?: Panels<G>;
}

/** The synth, as a game has it. It is silent unless a run is being played or watched. */
export type Speaker = Pick<Synth, 'play' | 'setTune' | 'setDrone' | 'hush'>;

/** What the shell offers to a game. Its values are always current, and an effect that reads one follows it. */
export interface Host<G extends GameTypes> {
  /** The element to draw in. It fills the page, and is inert unless a run is being played. */
  readonly stage: HTMLElement;
  /** The same as `data-screen`. */
  readonly screen: Screen;
  /** The mode that is selected, played or watched. */
  readonly mode: G['setup']['mode'];
  /** The language in use. */
  readonly language: Language;
  /** The game's words in that language. */
  readonly text: G['text'];
  /** The device that was used last. */
  readonly device: Device;
  /** The player's switch, or else the system's. */
  readonly reducedMotion: boolean;
  /** The player's choices, with defaults filled in. */
  readonly options: G['options'];
  /** What all runs have earned, the current one included as of its last save. */
  readonly progress: G['progress'];
  /** The best grade of all that has been won, likewise. */
  readonly awards: Awards;
  /** For effects, tunes and drones. */
  readonly speaker: Speaker;
  /** Pieces of the shell's screens that a game may show in its own. */
  readonly widgets: Record<'nameField' | 'topTen', () => TemplateResult> & {
    /** How to play, with the keys of one person's half of the keyboard. */
    hint: (devices: Devices) => TemplateResult;
  };
  /** Stores some options. */
  setOptions: (change: Partial<G['options']>) => void;
  /** Gives a command to the run, which resumes if it was paused. False if the command was refused. */
  send: (command: G['command']) => boolean;
  /** Starts a run, by way of its set-up screen if it has one. */
  begin: (request: RunRequest<G>) => void;
  /** Starts again. With a set-up, the new run keeps the seed, and is neither a daily nor a challenge. */
  restart: (setup?: G['setup']) => void;
  /** Plays on from a moment of a finished run, as practice. */
  takeOver: (recording: Recording<G>, moment: Moment) => void;
  /** Saves the run and what it has earned now. Call it before announcing something as earned. */
  save: () => void;
  /** Pauses, and tells the player why. An empty reason takes the last one away, and does not pause. */
  interrupt: (reason: string) => void;
  /** Does nothing unless the player is playing by touch and wants it. */
  vibrate: (milliseconds: number) => void;
}
