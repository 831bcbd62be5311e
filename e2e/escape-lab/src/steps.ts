import type { Driver } from '@arcade/e2e-shared';
import { createBot } from '@arcade/escape-lab-rules/bot';
import type { Level } from '@arcade/escape-lab-rules/content/compose';
import type { Outer } from '@arcade/escape-lab-rules/content/devices';
import { generateLayout } from '@arcade/escape-lab-rules/content/plan';
import { rules, type LabRules } from '@arcade/escape-lab-rules/rules';
import { playWith, Run } from '@arcade/sim';
import type { Locator } from '@playwright/test';

export const TARGET = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'];

export function atPuzzle(puzzle: number, interval = 5): Run<LabRules> {
  const run = Run.start(rules, 7, { mode: 'classic', timed: true });
  return playWith(
    run,
    createBot(interval),
    6000,
    (state) => state.mode === 'classic' && state.puzzle === puzzle,
  );
}

export function withSecondsLeft(run: Run<LabRules>, seconds: number): Run<LabRules> {
  return playWith(run, () => undefined, 6000 - seconds * 10 - run.state.timer.elapsed);
}

/** The first seed whose lab has all these stations. */
export function seedWith(level: Level, ...kinds: Outer[]): number {
  for (let seed = 0; ; seed++) {
    const { stations } = generateLayout(seed, 'lab', level).plan;
    if (kinds.every((kind) => stations.includes(kind))) return seed;
  }
}

/** At that station of a lab, with all of its clues found. */
export function atStation(kind: Outer, level: Level): Run<LabRules> {
  const run = Run.start(rules, seedWith(level, kind), { mode: 'protocol', timed: true, level, site: 'lab' });
  return playWith(run, createBot(), 500, (state) => 'at' in state && state.at === kind);
}

export function cable(game: Driver, slot: number): Locator {
  return game.page.locator('.cable').nth(slot);
}

export function cableOrder(game: Driver): Promise<(string | null)[]> {
  return game.page
    .locator('.cable')
    .evaluateAll((all) => all.map((each) => each.getAttribute('data-colour')));
}

/** Fills the slots from the top, with moves made by `move`. */
export async function sortCables(
  game: Driver,
  move: (from: number, to: number) => Promise<void>,
  order: readonly string[] = TARGET,
): Promise<void> {
  for (const [to, colour] of order.entries()) {
    // A cable that is still sliding into place would be missed.
    await game.page
      .locator('.cable')
      .evaluateAll((all) =>
        Promise.allSettled(all.flatMap((each) => each.getAnimations().map(({ finished }) => finished))),
      );
    const from = (await cableOrder(game)).indexOf(colour);
    if (from !== to) await move(from, to);
  }
}

export async function centre(target: Locator): Promise<{ x: number; y: number }> {
  await target.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  const box = await target.boundingBox();
  if (!box) throw new Error('Not on the screen');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Presses Tab, or Shift and Tab, until the target has the focus. */
export async function tabTo(game: Driver, target: Locator): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    const key = await target.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      if (element === focused) return undefined;
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Tab'
        : 'Shift+Tab';
    });
    if (!key) return;
    await game.press(key);
  }
  throw new Error('Tab does not reach this control');
}
