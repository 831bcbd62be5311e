const DAY_MS = 86_400_000;

export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The 32-bit FNV-1a hash of `game:day`. */
export function dailySeed(game: string, day: string): number {
  const bytes = new TextEncoder().encode(`${game}:${day}`);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x0100_0193), 0x811c_9dc5) >>> 0;
}

/** Days played in a row. Today does not break a streak until it is over. */
export function streak(played: readonly string[], today: string): number {
  const days = new Set(played);
  let time = Date.parse(today) - (days.has(today) ? 0 : DAY_MS);
  let length = 0;
  for (; days.has(utcDay(time)); time -= DAY_MS) length++;
  return length;
}
