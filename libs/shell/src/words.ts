import type { Profile, SiteProfile } from '@arcade/profile';
import { modeOf, type Language } from '@arcade/sim';
import { LanguageChoice } from './browser/language';
import type { Game, GameTypes } from './game';
import { en, type ShellText } from './text/en';
import { fr } from './text/fr';

/** The language in use, and all that is said in it. */
export class Words<G extends GameTypes> {
  private readonly source: Pick<Game<G>, 'text' | 'rulebook'>;
  private readonly settings: Profile<G>['settings'];
  private readonly choice: LanguageChoice;

  constructor(source: Pick<Game<G>, 'text' | 'rulebook'>, { settings }: Profile<G>, site: SiteProfile) {
    this.source = source;
    this.settings = settings;
    this.choice = new LanguageChoice(site, () => settings.current.language);
  }

  get language(): Language {
    return this.choice.current;
  }

  get shell(): ShellText {
    return this.language === 'fr' ? fr : en;
  }

  get game(): G['text'] {
    return this.source.text[this.language];
  }

  choose(language: Language): void {
    this.choice.choose(language);
    // Also here, since a backup holds one game's settings alone.
    this.settings.change({ language });
  }

  /** An address of this site, with the language if only this page's address holds it. */
  linkTo(address: string): string {
    return this.choice.linkTo(address);
  }

  modeName(mode: string): string {
    return this.game.modes[mode]?.name ?? mode;
  }

  /** A slowed score always says so. */
  score(mode: string, score: number, slowed = false): string {
    const figure = modeOf(this.source.rulebook, mode).formatScore?.(score, this.language) ?? String(score);
    return slowed ? `${figure} (${this.shell.slowed})` : figure;
  }

  margin(mode: string, a: number, b: number): string {
    const [higher, lower] = [Math.max(a, b), Math.min(a, b)];
    return (
      modeOf(this.source.rulebook, mode).formatMargin?.(higher, lower, this.language) ??
      this.score(mode, higher - lower)
    );
  }

  /** Empty for a date that cannot be read, as in a board written by another program. */
  date(date: string | number, options: Intl.DateTimeFormatOptions = {}): string {
    const time = new Date(date);
    return Number.isNaN(time.getTime())
      ? ''
      : time.toLocaleString(this.language, { day: 'numeric', month: 'short', ...options });
  }
}

/** Joins the parts that there are, with a dot between them. */
export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
