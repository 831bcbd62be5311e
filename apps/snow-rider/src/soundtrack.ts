import type { Presenter, Speaker } from '@arcade/shell';
import type { State } from '@arcade/snow-rider-rules/state';
import { speedAt, START_SPEED, TOP_SPEED } from '@arcade/snow-rider-rules/tuning';
import { drones, effects, tunes } from './sounds';
import type { SnowRider } from './types';

/** Gifts in a row climb the pentatonic scale of the tune. */
const STREAK_SEMITONES = [-7, -5, -3, 0, 2, 5, 7, 9, 12];

export function createSoundtrack(speaker: Speaker): Presenter<SnowRider> {
  let heardSpeed = 0;
  let heardContact = 0;

  const draw = ({ sled, crashed }: State): void => {
    const speed = Math.round(speedAt(sled.z));
    const contact = sled.flight !== 'none' ? 0 : sled.steering === 0 ? 1 : 2;
    if (crashed || (speed === heardSpeed && contact === heardContact)) return;
    heardSpeed = speed;
    heardContact = contact;
    const pace = (speed - START_SPEED) / (TOP_SPEED - START_SPEED);
    speaker.setDrone(drones.wind, 0.35 + 0.65 * pace, 15 * pace);
    speaker.setDrone(drones.crunch, contact / 2, contact * 2);
  };

  return {
    draw,
    show({ state }) {
      heardSpeed = 0;
      if (!state.crashed) speaker.setTune(tunes.jingleBells);
      draw(state);
    },
    react({ type }, { tally }) {
      if (type === 'crash') speaker.hush();
      speaker.play(effects[type], type === 'gift' ? (STREAK_SEMITONES[tally.streak - 1] ?? 12) : 0);
    },
  };
}
