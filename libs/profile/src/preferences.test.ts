import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Browser } from './testing';

test("tabs keep each other's remaps and settings, and the later choice of one wins", () => {
  const browser = new Browser();
  const [a, b] = [browser.profile(toy), browser.profile(toy)];
  a.remaps.change({ j: 'left' });
  a.settings.change({ music: 10, muted: true });
  b.remaps.change({ l: 'right' });
  b.settings.change({ music: 20 });
  a.sync();
  expect(a.remaps.current).toEqual({ j: 'left', l: 'right' });
  expect(a.settings.current).toMatchObject({ music: 20, muted: true });
});

test('of two tabs that write at the same moment, the one that was overwritten puts its choice back', () => {
  const browser = new Browser();
  const [a, other] = [browser.profile(toy), new Browser()];
  a.remaps.change({ j: 'left' });
  other.profile(toy).remaps.change({ l: 'right' });
  for (const [key, text] of other.disk.items) browser.disk.setItem(key, text);
  a.sync();
  expect(browser.profile(toy).remaps.current).toEqual({ j: 'left', l: 'right' });
});

test('a choice that was undone stays undone, though another tab had seen it and the clock was put back', () => {
  const browser = new Browser();
  const [a, b] = [browser.profile(toy), browser.profile(toy)];
  a.remaps.change({ j: 'left' });
  browser.time -= 60_000;
  b.remaps.change({ j: undefined });
  a.sync();
  expect([a.remaps.current, browser.profile(toy).remaps.current]).toEqual([{}, {}]);
});

test('released settings are read, and a bad one follows its default', () => {
  const profile = new Browser({ 'toy:v1:settings': '{"name":" Zoé ","speed":5}' }).profile(toy);
  expect([profile.name, profile.settings.current.speed]).toEqual(['Zoé', 100]);
});
