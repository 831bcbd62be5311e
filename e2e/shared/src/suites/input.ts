import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { test } from '../fixture';
import type { Subject } from '../subject';
import { bind, freeze } from '../steps';

export function describeInput<G extends RuleTypes>(subject: Subject<G>): void {
  test('the title says how to play with the device in use', async ({ game, page }) => {
    const hint = page.locator('dialog .hint');
    await game.open();
    const hints = [await hint.innerText()];
    await game.press('Shift');
    hints.push(await hint.innerText());
    await game.pad.press('select');
    await expect(page.locator('html')).toHaveAttribute('data-device', 'pad');
    hints.push(await hint.innerText());
    expect(hints[0]).not.toBe(hints[1]);
    expect(hints[0]).not.toBe(hints[2]);
  });

  test('nothing in play lets a finger zoom, pull to refresh or open a menu', async ({ game, page }) => {
    await game.openPaused(subject.midRun());
    await freeze(game);
    await game.primary.tap();
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior', 'none');
    const unguarded = await page.evaluate(() =>
      [...document.querySelectorAll('#stage, #stage :not(input, svg *), .toolbar button')]
        .filter((element) => {
          let guard: Element | null = element;
          // A browser looks for `touch-action` no further up than the nearest scroller.
          const passesOn = ({ touchAction, overflowY }: CSSStyleDeclaration): boolean =>
            touchAction === 'auto' && !/auto|scroll/.test(overflowY);
          while (guard && passesOn(getComputedStyle(guard))) guard = guard.parentElement;
          const zooms = !guard || getComputedStyle(guard).touchAction === 'auto';
          return (
            zooms || element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))
          );
        })
        .map(({ outerHTML }) => outerHTML.slice(0, 60)),
    );
    expect(unguarded).toEqual([]);
  });

  test('F2 starts over and can be undone, and a clicked tool does not take the focus', async ({ game }) => {
    const run = subject.midRun();
    await game.resume(run);
    await game.button('mute').click();
    await expect(game.button('mute')).not.toBeFocused();
    await game.press('F2');
    const { recording } = await game.pausedRun();
    expect(recording.seed).not.toBe(run.recording.seed);
    expect(recording.moves).toEqual([]);
    await game.choose('undo');
    expect((await game.pausedRun()).recording.moves).toEqual(run.recording.moves);
  });

  const { binding } = subject;
  if (!binding) return;

  test('a key can be remapped, and is remembered', async ({ game, page }) => {
    await bind(game, binding.action, 'j');
    await page.getByRole('button', { name: `Remove ${binding.key}`, exact: true }).click();
    const run = subject.midRun();
    const movesAfter = async (key: string): Promise<number> => {
      await game.press(key);
      return (await game.pausedRun()).recording.moves.length - run.recording.moves.length;
    };
    await game.resume(run);
    expect(await movesAfter(binding.key)).toBe(0);
    await game.press('F4');
    expect(await movesAfter('j')).toBe(1);
  });
}
