import type { Emit } from '@arcade/sim';
import type { Sled } from '../sled';
import type { RideEvent, State } from '../state';
import { MOST_CRASHES_KEPT, type Descent, type Mishap } from './descent';
import type { Layout } from './layout';
import { BOOST_TICKS, CRASH_TICKS } from './tuning';

/** What every step of a descent works on. */
export interface Ride {
  state: State;
  sled: Sled;
  descent: Descent;
  layout: Layout;
  emit: Emit<RideEvent>;
}

/** Off a ramp or a drop, where tricks can be done. */
export function isAloft({ flight }: Sled): boolean {
  return flight === 'ramp' || flight === 'big';
}

export function boost({ descent }: Ride, ticks: number): void {
  descent.boostTicks = Math.min(BOOST_TICKS.most, descent.boostTicks + ticks);
}

/** The sled stops, loses its boost and is put back on the route. A shield takes the blow instead, unless that is a fall. */
export function wipeOut({ sled, descent, emit }: Ride, mishap: Mishap): void {
  descent.safeTicks = CRASH_TICKS.safe;
  if (descent.hasShield && (mishap === 'hit' || mishap === 'landing')) {
    descent.hasShield = false;
    return emit({ type: 'shielded' });
  }
  if (descent.crashes.length < MOST_CRASHES_KEPT) descent.crashes.push({ x: sled.x, z: sled.z });
  Object.assign(sled, { y: 0, sideSpeed: 0, flight: 'none', jumpBuffer: 0 } satisfies Partial<Sled>);
  Object.assign(descent, {
    speed: 0,
    boostTicks: 0,
    rocketTicks: 0,
    downTicks: mishap === 'buried' ? CRASH_TICKS.buried : CRASH_TICKS.down,
    grind: null,
    tricks: [],
    trickTicksLeft: 0,
    nextTrick: null,
  } satisfies Partial<Descent>);
  emit({ type: 'wipeOut', mishap });
}
