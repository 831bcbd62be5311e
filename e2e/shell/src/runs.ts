import { expect, test as base, type Driver } from '@arcade/e2e-shared';
import { playWith, Run } from '@arcade/sim';
import { createBot } from '@arcade/tetris-rules/bot';
import { rules, type TetrisRules } from '@arcade/tetris-rules/rules';
import { stackHeight } from '@arcade/tetris-rules/well';

export const test = base.extend({ gameId: 'tetris' });

export const BOARD = 'tetris:v1:scores:classic';
export const ADA = { username: 'Ada', score: 1, date: '2026-05-01T10:00:00.000Z' };

export function midRun(seed = 7, ticks = 600): Run<TetrisRules> {
  const run = playWith(Run.start(rules, seed, { mode: 'classic', level: 1 }), createBot(4), ticks);
  run.recording.id = seed;
  return run;
}

export function almostOver(seed?: number): Run<TetrisRules> {
  return playWith(
    midRun(seed),
    () => 'drop',
    100,
    ({ player }) => stackHeight(player.well) > 15,
  );
}

export function finished(run = midRun()): Run<TetrisRules> {
  return playWith(run, () => 'drop', 100);
}

/** Drops pieces until the well is full. */
export async function finish(game: Driver): Promise<void> {
  await game.whilePlaying(() => game.press('Space'));
}

export async function reachResult(game: Driver, stored?: Record<string, unknown>): Promise<void> {
  await game.resume(almostOver(), stored);
  await finish(game);
  await game.expectResult();
}

export async function expectPage(game: Driver, name: string): Promise<void> {
  await expect(game.page.locator('html')).toHaveAttribute('data-page', name);
}
