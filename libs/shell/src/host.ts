import type { Bindings } from '@arcade/input';
import { isSameRun } from '@arcade/scores';
import type { GameTypes, Host } from './game';
import { part } from './view-parts';
import type { Shell } from './shell';

/** The part of the shell that a game sees. */
export function createHost<G extends GameTypes>(shell: Shell<G>): Host<G> {
  return {
    stage: part(document, '#stage', HTMLElement),
    synth: shell.synth,
    get screen() {
      return shell.director.screen;
    },
    get mode() {
      return shell.director.mode;
    },
    get language() {
      return shell.profile.language;
    },
    get text() {
      return shell.game.text[shell.profile.language];
    },
    get shellText() {
      return shell.profile.text;
    },
    get device() {
      return shell.input.device;
    },
    get reducedMotion() {
      return shell.profile.reducedMotion;
    },
    get options() {
      return shell.profile.options.current;
    },
    get progress() {
      return shell.profile.records.progress();
    },
    get name() {
      return shell.profile.name;
    },
    get defaultName() {
      return shell.profile.defaultName;
    },
    get rival() {
      return shell.director.screening ? undefined : shell.director.play?.rival;
    },
    topTen: () => shell.profile.records.board(shell.director.mode).entries(),
    setName(name) {
      const { director, profile } = shell;
      const board = profile.records.board(director.mode);
      const entry = director.screen === 'over' ? director.standing?.entry : undefined;
      profile.settings.change({ name });
      if (entry && board.entries().some((other) => isSameRun(other, entry)))
        board.enter({ ...entry, username: profile.name });
      shell.menu.render();
      if (director.screen !== 'playing') shell.stage.refresh();
    },
    setOptions(change) {
      shell.profile.options.change(change);
      shell.menu.render();
      shell.stage.refresh();
    },
    resetKeys() {
      const defaults: Bindings<string> = shell.game.controls.bindings(shell.profile.options.current);
      const chosen = Object.entries(shell.profile.settings.current.bindings);
      shell.changeSettings({
        bindings: Object.fromEntries(
          chosen.map(([action, { pad }]) => [action, { pad, keys: defaults[action]?.keys ?? [] }]),
        ),
      });
    },
    send: (command) => shell.director.send(command),
    restart: () => shell.director.restart(),
    followUp: (setup) => shell.director.followUp(setup),
    pause: () => shell.director.pause(),
    resume: () => shell.director.resume(),
    vibrate(milliseconds) {
      const isWanted = shell.profile.settings.current.vibration && shell.input.device === 'touch';
      if (isWanted && shell.director.screen === 'playing' && 'vibrate' in navigator)
        navigator.vibrate(milliseconds);
    },
    notify: (message) => shell.menu.notify(message),
    nextSeed: () => shell.director.nextSeed(),
    handIn(state, recording) {
      if (recording.result) shell.director.handIn(state, recording, recording.result);
    },
  };
}
