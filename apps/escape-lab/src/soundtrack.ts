import type { Follower } from '@arcade/shell';
import type { Synth } from '@arcade/synth';
import { awakeSystems } from './awake';
import type { State } from './rules/rules';
import { isLastMinute } from './rules/timer';
import { drones, effects, tunes } from './sounds';
import type { EscapeLab } from './types';

export function createSoundtrack(synth: Synth): Follower<EscapeLab> {
  let isAlarmed = false;

  const show = (state: State): void => {
    const running = awakeSystems(state).length;
    isAlarmed = isLastMinute(state.timer);
    synth.setDrone(drones.air, 1);
    synth.setDrone(drones.hum, 0.4 + running * 0.12, running > 0 ? 12 : 0);
    if (isAlarmed) synth.setDrone(drones.alarm, 1);
    synth.setTune(running > 0 ? tunes.vigil : undefined, isAlarmed ? 1.8 : 1);
  };

  return {
    show,
    draw(state) {
      if (!isAlarmed && !state.escaped && isLastMinute(state.timer)) show(state);
    },
    react(event, state) {
      if (event.type === 'solved') show(state);
      if (event.type === 'escaped' || event.type === 'timeUp') {
        // Also keeps `draw` from raising the alarm over the ending.
        isAlarmed = true;
        synth.hush();
      }
      const semitones = event.type === 'digit' ? event.digit : event.type === 'flip' && event.on ? 4 : 0;
      synth.play(effects[event.type], semitones);
    },
  };
}
