import type { Flow } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import type { ReadonlySignal } from '@preact/signals-core';
import type { Keymap } from './controls/keymap';
import type { Device, GameTypes, Host, Speaker } from './game';
import { boardTable } from './screens/board-table';
import { hint } from './screens/hint';
import { nameField } from './screens/name-field';
import { part } from './view-parts';
import type { Words } from './words';

interface Parts<G extends GameTypes> {
  flow: Flow<G>;
  profile: Profile<G>;
  words: Words<G>;
  keymap: Keymap<G>;
  speaker: Speaker;
  device: ReadonlySignal<Device>;
  reducedMotion: ReadonlySignal<boolean>;
  notify: (message: string) => void;
}

/** The part of the shell that a game sees. */
export function createHost<G extends GameTypes>(parts: Parts<G>): Host<G> {
  const { flow, profile, words, device } = parts;
  return {
    stage: part(document, '#stage', HTMLElement),
    speaker: parts.speaker,
    get screen() {
      return flow.screen;
    },
    get mode() {
      return flow.mode;
    },
    get language() {
      return words.language;
    },
    get text() {
      return words.game;
    },
    get device() {
      return device.value;
    },
    get reducedMotion() {
      return parts.reducedMotion.value;
    },
    get options() {
      return profile.options.current;
    },
    get progress() {
      return profile.progress;
    },
    get awards() {
      return profile.awards;
    },
    widgets: {
      nameField: () => nameField(parts),
      hint: (devices) =>
        hint({ ...parts, host: { device: device.value, mode: flow.mode } }, undefined, devices),
      topTen: () => boardTable(words, flow.mode, profile.results.board(flow.board).topTen()),
    },
    setOptions: (change) => profile.options.change(change),
    send(command) {
      flow.resume();
      return flow.send(command);
    },
    begin: (request) => flow.begin(request),
    restart: (setup) => flow.restart(setup),
    takeOver: (recording, moment) => flow.takeOver(recording, moment),
    save: () => flow.save(),
    interrupt(reason) {
      if (reason) flow.pause();
      parts.notify(reason);
    },
    vibrate(milliseconds) {
      const isWanted = profile.settings.current.vibration && device.value === 'touch';
      if (isWanted && flow.screen === 'playing' && 'vibrate' in navigator) navigator.vibrate(milliseconds);
    },
  };
}
