import { Browser } from '@arcade/profile/testing';
import { identityOf, type Rulebook, type RulebookTypes, type Save } from '@arcade/sim';

export async function rulebookOf<G extends RulebookTypes>(game: string): Promise<Rulebook<G>> {
  return ((await import(`@arcade/${game}-rules/rulebook`)) as { rulebook: Rulebook<G> }).rulebook;
}

/** The saved runs in a copy of a page's local storage, latest first. */
export async function savesIn<G extends RulebookTypes>(
  game: string,
  storage: Record<string, string>,
): Promise<Save<G>[]> {
  const profile = new Browser(storage).profile(await rulebookOf<G>(game));
  return profile.savedRuns().map(({ recording }) => profile.saves.load(identityOf(recording)));
}
