import type { BattleEvent } from '../rules/events';
import type { Fight, Role } from '../rules/fight';
import { foresee } from '../rules/foresight';
import { announcedOmen } from '../rules/legend';
import type { State } from '../rules/state';

/** The round to come, played by the rules themselves on a copy of the fight. */
export interface Forecast {
  fight: Fight;
  events: BattleEvent[];
}

export function forecastOf(state: State): Forecast | undefined {
  const omen = announcedOmen(state);
  if (!omen) return undefined;
  const events: BattleEvent[] = [];
  return { fight: foresee(state.fight, omen, [], (event) => events.push(event)), events };
}

/** Negative when the hero's blow would heal the boss. */
export function damageBy(role: Role, { events }: Forecast): number {
  return events.reduce(
    (total, event) => total + (event.type === 'strike' && event.role === role ? event.amount : 0),
    0,
  );
}
