/**
 * The format's version is part of each key, so a release never reads or overwrites what a newer one stored.
 * The game's id is too, since games on one origin share one store.
 */
export function storageKey(game: string, name: string): string {
  return `${game}:v1:${name}`;
}
