import type { LanguageChoice } from '@arcade/shell/site';
import type { Listing } from './games';

/** What the page is drawn from. */
export interface Visit {
  games: Listing[];
  today: string;
  language: LanguageChoice;
}

const COVERS = import.meta.glob<string>('./covers/*.webp', { eager: true, import: 'default' });
const GAMES_FOLDER = document.querySelector<HTMLMetaElement>('meta[name=games]')?.content ?? '';

export function coverOf({ id }: Listing): string | undefined {
  return COVERS[`./covers/${id}.webp`];
}

export function folderOf({ id }: Listing): string {
  return `${GAMES_FOLDER}${id}/`;
}

/** It names `index.html`, so that it also works from disk. */
export function addressOf({ language }: Visit, game: Listing, ending = ''): string {
  return language.linkTo(`${folderOf(game)}index.html${ending}`);
}
