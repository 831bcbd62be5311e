import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import type { Fight, Role } from '@arcade/boss-battle-rules/fight';
import { foresee } from '@arcade/boss-battle-rules/foresight';
import { announcedIntent } from '@arcade/boss-battle-rules/legend';
import type { State } from '@arcade/boss-battle-rules/state';

/** The round to come, played by the rules themselves on a copy of the fight. */
export interface Forecast {
  fight: Fight;
  events: BattleEvent[];
}

export function forecastOf(state: State): Forecast | undefined {
  const intent = announcedIntent(state);
  if (!intent) return undefined;
  const events: BattleEvent[] = [];
  return { fight: foresee(state.fight, intent, [], (event) => events.push(event)), events };
}

/** Negative when the hero's blow would heal the boss. */
export function damageBy(role: Role, { events }: Forecast): number {
  return events.reduce(
    (total, event) => total + (event.type === 'strike' && event.role === role ? event.amount : 0),
    0,
  );
}

export function willFall(role: Role, forecast?: Forecast): boolean {
  return forecast?.events.some((event) => event.type === 'fall' && event.role === role) ?? false;
}
