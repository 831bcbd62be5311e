import type { Presenter, Speaker } from '@arcade/shell';
import { awakeSystems } from './awake';
import type { State } from '@arcade/escape-lab-rules/rules';
import { isLastMinute } from '@arcade/escape-lab-rules/timer';
import { drones, effects, tunes } from './sounds';
import type { EscapeLab } from './types';

export function createSoundtrack(speaker: Speaker): Presenter<EscapeLab> {
  let isAlarmed = false;

  const show = (state: State): void => {
    const running = awakeSystems(state).length;
    isAlarmed = isLastMinute(state.timer);
    speaker.setDrone(drones.air, 1);
    speaker.setDrone(drones.hum, 0.4 + running * 0.12, running > 0 ? 12 : 0);
    if (isAlarmed) speaker.setDrone(drones.alarm, 1);
    speaker.setTune(running > 0 ? tunes.vigil : undefined, isAlarmed ? 1.8 : 1);
  };

  return {
    show: ({ state }) => show(state),
    draw(state) {
      if (!isAlarmed && !state.escaped && isLastMinute(state.timer)) show(state);
    },
    react(event, state) {
      if (event.type === 'solved') show(state);
      if (event.type === 'escaped' || event.type === 'timeUp') {
        // Also keeps `draw` from raising the alarm over the ending.
        isAlarmed = true;
        speaker.hush();
      }
      if (event.type === 'turn') return speaker.play(effects[event.station], event.value * 2);
      const semitones = event.type === 'digit' ? event.digit : event.type === 'flip' && event.on ? 4 : 0;
      speaker.play(effects[event.type], semitones);
    },
  };
}
