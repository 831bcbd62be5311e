import { Browser } from '@arcade/profile/testing';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Keymap } from './keymap';

const DEFAULTS = { left: { keys: ['arrowleft', 'a'], pad: [14] }, jump: { keys: ['space'], pad: [0] } };

function openTab(browser) {
  const profile = browser.profile(toy);
  return { profile, keymap: new Keymap(profile, () => DEFAULTS) };
}

test('a key given to one action is taken from the other', () => {
  const { keymap } = openTab(new Browser());
  keymap.assign('a', 'jump');
  keymap.assign(14, null);
  expect(keymap.bindings).toEqual({
    left: { keys: ['arrowleft'], pad: [] },
    jump: { keys: ['space', 'a'], pad: [0] },
  });
  keymap.reset();
  expect(keymap.bindings).toEqual(DEFAULTS);
});

test("two tabs keep each other's remaps", () => {
  const browser = new Browser();
  const [first, second] = [openTab(browser), openTab(browser)];
  first.keymap.assign('j', 'jump');
  second.keymap.assign('h', 'left');
  first.profile.sync();
  for (const { keymap } of [first, second, openTab(browser)])
    expect([keymap.bindings.left.keys, keymap.bindings.jump.keys]).toEqual([
      ['arrowleft', 'a', 'h'],
      ['space', 'j'],
    ]);
});

test('the bindings that the first release stored come back as they were', () => {
  const bindings = { left: { keys: ['arrowleft'], pad: [14, 4] }, jump: { keys: ['a', 'j'], pad: [0] } };
  const browser = new Browser({ [`${toy.rules.id}:v1:settings`]: JSON.stringify({ bindings }) });
  for (let visit = 0; visit < 2; visit++) expect(openTab(browser).keymap.bindings).toEqual(bindings);
});
