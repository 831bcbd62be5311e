import type { Presenter, Speaker } from '@arcade/shell';
import { speedOf, type RideEvent, type State } from '@arcade/snow-rider-rules/state';
import { START_SPEED, TOP_SPEED } from '@arcade/snow-rider-rules/tuning';
import { peopleIn } from './riders';
import { drones, effects, tunes } from './sounds';
import type { SnowRider } from './types';

/** Gifts in a row, and the tricks of one flight, climb the pentatonic scale of the tune. */
const STREAK_SEMITONES = [-7, -5, -3, 0, 2, 5, 7, 9, 12];

const isRiding = ({ crashed, descent }: State): boolean => !crashed && (descent?.time ?? null) === null;

export function createSoundtrack(speaker: Speaker): Presenter<SnowRider> {
  let people: State[] = [];
  let heard = NaN;

  /** The wind and the snow are those of the first player who is still riding. */
  const draw = (): void => {
    const state = people.find(isRiding);
    if (!state) return;
    const { sled, descent } = state;
    const speed = Math.round(speedOf(state));
    const contact =
      sled.flight !== 'none' || speed === 0 ? 0 : sled.steering === 0 && !descent?.grind ? 1 : 2;
    const isChased = descent !== undefined && descent.avalancheZ !== null;
    const sound = speed * 16 + contact * 4 + Number(isChased) * 2 + Number(Boolean(descent?.grind));
    if (sound === heard) return;
    heard = sound;
    const pace = Math.min(1, (speed - START_SPEED) / (TOP_SPEED - START_SPEED));
    speaker.setDrone(drones.wind, Math.max(0, 0.35 + 0.65 * pace), 15 * pace);
    speaker.setDrone(drones.crunch, contact / 2, descent?.grind ? 19 : contact * 2);
    if (descent) speaker.setDrone(drones.rumble, Number(isChased), 0);
  };

  const pitchOf = (event: RideEvent, { tally }: State): number => {
    if (event.type === 'trick') return STREAK_SEMITONES[event.count + 2] ?? 12;
    return event.type === 'gift' ? (STREAK_SEMITONES[tally.streak - 1] ?? 12) : 0;
  };

  return {
    draw,
    show(scene) {
      people = peopleIn(scene).map(({ state }) => state);
      heard = NaN;
      if (people.some(isRiding)) speaker.setTune(tunes.jingleBells);
      draw();
    },
    react(event, state) {
      const { type } = event;
      if (!people.some(isRiding)) speaker.hush();
      speaker.play(
        effects[type === 'wipeOut' ? 'crash' : type === 'outrun' ? 'stunt' : type],
        pitchOf(event, state),
      );
    },
  };
}
