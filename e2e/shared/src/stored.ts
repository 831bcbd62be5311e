import { Profile } from '@arcade/profile';
import { MemoryDisk } from '@arcade/scores';
import type { Rulebook, RulebookTypes } from '@arcade/sim';
import * as v from 'valibot';

type WithOptions<G> = G & { options: object };

export async function rulebookOf<G extends RulebookTypes>(game: string): Promise<Rulebook<G>> {
  return ((await import(`@arcade/${game}-rules/rulebook`)) as { rulebook: Rulebook<G> }).rulebook;
}

/** Reads a copy of a page's local storage. */
export function profileOf<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  storage: Record<string, string>,
): Profile<WithOptions<G>> {
  const disk = new MemoryDisk(storage);
  const ports = { disk: () => disk, now: Date.now, onTrouble: () => undefined };
  return new Profile<WithOptions<G>>(rulebook as unknown as Rulebook<WithOptions<G>>, v.any(), ports);
}
