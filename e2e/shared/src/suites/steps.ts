import type { RuleTypes } from '@arcade/sim';
import type { Driver } from '../driver';
import type { Subject } from '../subject';

export interface StoredEntry {
  username: string;
  score: number;
  date: string;
  slowed?: boolean;
}

export function boardKey<G extends RuleTypes>(game: Driver, subject: Subject<G>): string {
  return subject.boardKey ?? game.key('scores:classic');
}

export async function storedBoard<G extends RuleTypes>(
  game: Driver,
  subject: Subject<G>,
): Promise<StoredEntry[]> {
  return (await game.stored<StoredEntry[] | null>(boardKey(game, subject))) ?? [];
}

export async function reachResult<G extends RuleTypes>(
  game: Driver,
  subject: Subject<G>,
  stored?: Record<string, unknown>,
): Promise<void> {
  await game.resume(subject.almostOver(), stored);
  await subject.finish(game, 'keyboard');
  await game.expectResult();
}

/** Passes the setup screen of a game that has one. */
export async function expectPlaying(game: Driver): Promise<void> {
  if ((await game.screen()) === 'setup') await game.press('Enter');
  await game.expectScreen('playing');
}
