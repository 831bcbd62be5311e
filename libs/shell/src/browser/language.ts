import type { SiteProfile } from '@arcade/profile';
import { LANGUAGES, type Language } from '@arcade/sim';
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';

function firstKnown(tags: readonly string[]): Language | undefined {
  return tags
    .map((tag) => LANGUAGES.find((language) => tag.trim().toLowerCase().startsWith(language)))
    .find(Boolean);
}

/** The language of `?lang=`, else the one chosen on any page of this site, else the browser's. */
export class LanguageChoice {
  private readonly site: SiteProfile;
  private readonly fromAddress = signal(firstKnown(new URLSearchParams(location.search).getAll('lang')));
  private readonly language: ReadonlySignal<Language>;

  /** `chosenHere` gives a choice that was made for this page alone. */
  constructor(site: SiteProfile, chosenHere: () => Language | undefined = () => undefined) {
    this.site = site;
    this.language = computed(
      () =>
        this.fromAddress.value ??
        site.settings.current.language ??
        chosenHere() ??
        firstKnown(navigator.languages) ??
        'en',
    );
  }

  get current(): Language {
    return this.language.value;
  }

  choose(language: Language): void {
    // Or a reload would undo the choice.
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    if (this.fromAddress.value) history.replaceState(history.state, '', address);
    batch(() => {
      this.fromAddress.value = undefined;
      this.site.settings.change({ language });
    });
  }

  /** Carries the language to another page of the site. From disk, some browsers give each page a store of its own. */
  linkTo(address: string): string {
    const url = new URL(address, location.href);
    const isOnlyHere =
      this.fromAddress.value ?? (location.protocol === 'file:' && this.site.settings.current.language);
    if (isOnlyHere) url.searchParams.set('lang', this.current);
    return url.href;
  }
}
