import type { Follower } from '@arcade/shell';
import type { Synth } from '@arcade/synth';
import type { State } from './rules/state';
import { speedAt, START_SPEED, TOP_SPEED } from './rules/tuning';
import { drones, effects, tunes } from './sounds';
import type { SnowRider } from './types';

/** Gifts in a row climb the pentatonic scale of the tune. */
const STREAK_SEMITONES = [-7, -5, -3, 0, 2, 5, 7, 9, 12];

export function createSoundtrack(synth: Synth): Follower<SnowRider> {
  let heardSpeed = 0;
  let heardContact = 0;

  const draw = ({ sled, crashed }: State): void => {
    const speed = Math.round(speedAt(sled.z));
    const contact = sled.flight !== 'none' ? 0 : sled.steering === 0 ? 1 : 2;
    if (crashed || (speed === heardSpeed && contact === heardContact)) return;
    heardSpeed = speed;
    heardContact = contact;
    const pace = (speed - START_SPEED) / (TOP_SPEED - START_SPEED);
    synth.setDrone(drones.wind, 0.35 + 0.65 * pace, 15 * pace);
    synth.setDrone(drones.crunch, contact / 2, contact * 2);
  };

  return {
    draw,
    show(state) {
      heardSpeed = 0;
      if (!state.crashed) synth.setTune(tunes.jingleBells);
      draw(state);
    },
    react({ type }, { tally }) {
      if (type === 'crash') synth.hush();
      synth.play(effects[type], type === 'gift' ? (STREAK_SEMITONES[tally.streak - 1] ?? 12) : 0);
    },
  };
}
