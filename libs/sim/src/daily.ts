import { hashOf } from './hash';

/** A day is written as `2027-01-02`. */

const DAY_MS = 86_400_000;

const written = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The day that the player's own calendar shows at a time. */
export function dayAt(time: number): string {
  return written(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function dayBefore(day: string): string {
  return written(Date.parse(day) - DAY_MS);
}

export function dailySeed(game: string, day: string): number {
  return hashOf(`${game}:${day}`);
}

/** Days played in a row. Today does not break a streak until it is over. */
export function streak(played: readonly string[], today: string): number {
  const days = new Set(played);
  let length = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) length++;
  return length;
}
