import type { BattleEvent } from '../rules/events';
import type { Fight, Role } from '../rules/fight';
import { foresee } from '../rules/foresight';
import { encounterOf } from '../rules/legend';
import { omenAt } from '../rules/omen';
import type { State } from '../rules/state';

/** The round to come, played by the rules themselves on a copy of the fight. */
export interface Forecast {
  fight: Fight;
  events: BattleEvent[];
}

export function forecastOf({ phase, fight, campaign }: State): Forecast | undefined {
  if (!campaign || phase !== 'fight') return undefined;
  const events: BattleEvent[] = [];
  const omen = omenAt(encounterOf(campaign).omens, fight.round);
  return { fight: foresee(fight, omen, [], (event) => events.push(event)), events };
}

/** Negative when the hero's blow would heal the boss. */
export function damageBy(role: Role, { events }: Forecast): number {
  return events.reduce(
    (total, event) => total + (event.type === 'strike' && event.role === role ? event.amount : 0),
    0,
  );
}
