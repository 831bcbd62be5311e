import { cleanName, type Store } from '@arcade/scores';
import type { Game, GameTypes, Language } from '../game';
import { en, type ShellText } from '../text/en';
import { fr } from '../text/fr';
import { storageKey } from './keys';
import { Preferences } from './preferences';
import { Records } from './records';
import { Saves } from './saves';
import { settingsSchema, type Settings } from './settings';

/** Everything that a game remembers of its player, with the browser's defaults filled in. */
export class Profile<G extends GameTypes> {
  readonly settings: Preferences<Settings>;
  readonly options: Preferences<G['options']>;
  readonly records: Records<G>;
  readonly saves: Saves<G>;
  /** From the address. It holds until the player picks another, and is not stored. */
  preselectedLanguage: Language | undefined;
  private readonly game: Game<G>;
  private readonly systemMotion = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(game: Game<G>, store: Store) {
    this.game = game;
    this.settings = new Preferences(store, storageKey(game.rules.id, 'settings'), settingsSchema);
    this.options = new Preferences(store, storageKey(game.rules.id, 'options'), game.options);
    this.records = new Records(game, store);
    this.saves = new Saves(game.rules, store);
  }

  get language(): Language {
    return (
      this.preselectedLanguage ??
      this.settings.current.language ??
      firstKnownLanguage(navigator.languages) ??
      'en'
    );
  }

  get text(): ShellText {
    return this.language === 'fr' ? fr : en;
  }

  get reducedMotion(): boolean {
    return this.settings.current.reducedMotion ?? this.systemMotion.matches;
  }

  get defaultName(): string {
    return this.game.defaultName ?? this.text.anonymous;
  }

  get name(): string {
    const { name } = this.settings.current;
    return name ? cleanName(name, this.defaultName) : this.defaultName;
  }
}

export function firstKnownLanguage(tags: readonly string[]): Language | undefined {
  return tags
    .map((tag) => tag.trim().slice(0, 2).toLowerCase())
    .find((code) => code === 'en' || code === 'fr');
}
