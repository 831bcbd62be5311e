import type { Follower } from '@arcade/shell';
import type { Synth } from '@arcade/synth';
import type { State } from './rules/state';
import { drones, effects, tunes } from './sounds';
import type { Oulvic } from './types';

export function createSoundtrack(synth: Synth): Follower<Oulvic> {
  let dots = 0;

  const setMood = ({ phase, huntTicks }: State): void => {
    if (phase !== 'play') return synth.hush();
    synth.setTune(huntTicks > 0 ? tunes.hunt : tunes.prowl);
    synth.setDrone(drones.siren, huntTicks > 0 ? 1 : 0);
  };

  return {
    show(state) {
      setMood(state);
      if (state.phase === 'ready' && state.phaseTicks === 0) synth.play(effects.ready);
    },
    react({ type }, state) {
      if (type === 'dot') return synth.play(effects.dot, (dots++ % 2) * -5 + state.multiplier - 1);
      synth.play(type === 'cleared' || type === 'timeUp' ? effects.levelUp : effects[type]);
      setMood(state);
    },
  };
}
