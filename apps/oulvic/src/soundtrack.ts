import type { Presenter, Speaker } from '@arcade/shell';
import type { State } from '@arcade/oulvic-rules/state';
import { drones, effects, tunes } from './sounds';
import type { Oulvic } from './types';

export function createSoundtrack(speaker: Speaker): Presenter<Oulvic> {
  let dots = 0;

  const setMood = ({ phase, huntTicks }: State): void => {
    if (phase !== 'play') return speaker.hush();
    speaker.setTune(huntTicks > 0 ? tunes.hunt : tunes.prowl);
    speaker.setDrone(drones.siren, huntTicks > 0 ? 1 : 0);
  };

  return {
    show({ state }) {
      setMood(state);
      if (state.phase === 'ready' && state.phaseTicks === 0) speaker.play(effects.ready);
    },
    react({ type }, state) {
      if (type === 'dot') return speaker.play(effects.dot, (dots++ % 2) * -5 + state.multiplier - 1);
      speaker.play(type === 'cleared' || type === 'timeUp' ? effects.levelUp : effects[type]);
      setMood(state);
    },
  };
}
