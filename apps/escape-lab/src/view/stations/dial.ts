import { item } from '@arcade/sim';
import type { Dialled } from '@arcade/escape-lab-rules/content/devices';
import { entry, stopsOf, type Visit } from '@arcade/escape-lab-rules/visit';
import type { Context } from '../context';

/** One thing to turn, as a template needs it. */
export interface Dial {
  value: number;
  /** Moves it on by one, and round. */
  step: () => void;
  /** How far the hints have gone about it: they point at it, or have given it away. */
  hinted: '' | 'pointed' | 'given';
}

export function dialsOf({ send }: Context, state: Visit, station: Dialled): Dial[] {
  const stops = stopsOf(state.room, station);
  const told = state.hints.filter((hint) => hint.station === station && !hint.thing);
  return entry(state, station).map((value, dial) => {
    const tiers = told
      .filter(({ tier, subject }) => tier === 'answer' || subject === dial)
      .map(({ tier }) => tier);
    return {
      value,
      step: () => send({ dial, value: (value + 1) % item(stops, dial) }),
      hinted: tiers.some((tier) => tier !== 'where') ? 'given' : tiers.length > 0 ? 'pointed' : '',
    };
  });
}
