/** What a choice does. `health`, `maxHealth` and `power` go to every hero, or to the one at `hero`. */
export interface Bargain {
  hero?: number;
  /** A loss never fells a hero. */
  health?: number;
  maxHealth?: number;
  power?: number;
  /** Added to the tyrants' health, in percent. */
  menace?: number;
  hasRelic?: boolean;
}

const TRAINING: Bargain[] = [0, 1, 2].map((hero) => ({ hero, power: 1 }));

export const EVENTS = {
  camp: [{ health: 10 }, ...TRAINING],
  altar: [{ health: -5, hasRelic: true }, { health: 3 }],
  tomb: [{ maxHealth: -3, hasRelic: true }, { maxHealth: 3 }],
  spy: [
    { menace: 10, hasRelic: true },
    { menace: -12, health: -3 },
  ],
  smith: [{ power: 1, maxHealth: -5 }, { maxHealth: 2 }],
  spring: [{ health: 20, menace: 8 }, { health: 5 }],
} satisfies Record<string, Bargain[]>;

export type EventId = keyof typeof EVENTS;
export const EVENT_IDS = Object.keys(EVENTS) as EventId[];

export const COLD_CAMP: Bargain[] = [{ health: 7 }, ...TRAINING];
