// Plays by role and accessible name alone, and takes every answer from what the page says.
import { expect, hesitate, test } from '@arcade/e2e-shared';
import { rules } from '@arcade/escape-lab-rules/rules';
import { Run } from '@arcade/sim';
import { atStation } from './steps';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const expectSaid = (page, words) =>
  expect(page.getByRole('status').filter({ hasText: words }).first()).toBeAttached();

async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).press('Enter');
    await hesitate(page);
  }
}

async function sortCables(page, order, takeKey = 'Enter') {
  for (const [index, colour] of order.entries()) {
    if (await button(page, `${colour}, slot ${index + 1}`).count()) continue;
    await button(page, new RegExp(`^${colour}, slot`)).press(takeKey);
    await expectSaid(page, `${colour} in hand`);
    await press(page, new RegExp(`, slot ${index + 1}$`));
    // In Classic, the move that completes the order wins at once.
    await expectSaid(page, new RegExp(`^${order.slice(0, index + 1).join(', ')}|Victory`));
    if (await page.getByRole('status').filter({ hasText: 'Victory' }).count()) return;
  }
}

test('Classic is played to the end', async ({ game, page }) => {
  await game.open();
  await press(page, 'Tap to start');
  await expectSaid(page, 'Set the switches');
  await page.getByRole('checkbox', { name: 'C', exact: true }).press('Space');
  await expect(page.getByRole('img', { name: '(A AND B) OR (C AND NOT D), lit' })).toBeVisible();
  await press(page, 'Validate', '1', 'Validate');
  await expectSaid(page, /Wrong code.*7, 2, 4, 9, 1/s);
  await press(page, ...'72491', 'Validate');
  await expectSaid(page, 'Code accepted');
  const diagram = await page.getByRole('img', { name: 'Wiring diagram' }).getAttribute('alt');
  await sortCables(page, diagram.split(': ')[1].split(', '));
  await expectSaid(page, 'Victory');
  await expect(page.getByRole('alertdialog', { name: 'You escaped!' })).toBeVisible();
});

test('Protocol is played to the end, on the hints', async ({ game, page }) => {
  const visit = async (station) => {
    await press(page, `${station}, to solve`);
    await expect(page.getByRole('region', { name: station })).toBeFocused();
  };
  const askAnswer = async () => {
    await press(page, /^Answer/);
    return /Answer: (.*)\./.exec(await page.getByRole('log').innerText())[1].split(', ');
  };
  await game.openSaved(Run.start(rules, 7, { mode: 'protocol', timed: true, level: 1 }));
  await press(page, 'Resume');
  await visit('Power');
  await press(page, 'Test');
  await expectSaid(page, /cost 20 s\.\s+1 (lit|dark), 2 (lit|dark)/);
  await page.getByRole('complementary', { name: 'Journal' }).getByText('Hints').click();
  for (const setting of await askAnswer())
    if (setting.endsWith('1')) await page.getByRole('checkbox', { name: setting[0] }).press('Space');
  await press(page, 'Test');
  await expectSaid(page, 'I am IRIS');

  for (const thing of ['Locker', 'Toolbox', 'Android', 'Shelf', 'Terminal', 'Board']) {
    await press(page, `${thing}, not searched`, 'Back to the room');
    await expect(button(page, `${thing}, done`)).toBeFocused();
  }
  await press(page, 'Shine the UV lamp');
  await expectSaid(page, 'Corrected: If');

  await visit('Cables');
  await sortCables(page, await askAnswer(), 'Space');
  await press(page, 'Validate');
  for (const [station, prefix, news] of [
    ['Specimens', 'Tank ', 'I remember smoke'],
    ['Keypad', '', 'one battery'],
    ['Core', '', 'I chose the door'],
  ]) {
    await expectSaid(page, news);
    await visit(station);
    for (const digit of await askAnswer())
      await press(page, new RegExp(`^${prefix}${digit}${prefix ? ' ' : '$'}`));
    await press(page, 'Validate');
  }
  await expectSaid(page, 'Twelve badges out');
  await expect(page.getByRole('alertdialog', { name: 'You escaped!' })).toBeVisible();
});

/** Works a control until its name says what the answer did. */
async function turnUntil(control, wanted) {
  while (!wanted.test(await control.getAttribute('aria-label'))) await control.press('Space');
}

const SOLVERS = {
  async Pipes(page, answer) {
    for (const [, cell, sides] of answer.matchAll(/in (row \d, column \d) (open [a-z, ]*[a-z])/g))
      await turnUntil(button(page, RegExp(`^${cell}`)), RegExp(`${sides}($|, wet|, port)`));
  },
  async Mirrors(page, answer) {
    for (const [, cell, lean] of answer.matchAll(/in (row \d, column \d) (\w+)/g))
      await turnUntil(button(page, RegExp(`^${cell}`)), RegExp(lean));
    const [port] = /port \d+/.exec(await page.getByRole('complementary').innerText());
    await expectSaid(page, `leaves by ${port}.`);
  },
  async Wheel(page, answer) {
    for (const [, glyph, ring] of answer.matchAll(/the (\w+) of ring (\d)/g))
      await turnUntil(button(page, RegExp(`^Ring ${ring}`)), RegExp(`pointer, ${glyph}`));
  },
  async Scales(page, answer) {
    for (const [, name, kilos] of answer.matchAll(/the (\w+) at (\d) kg/g))
      for (let kilo = 1; kilo < kilos; kilo++) await page.getByRole('slider', { name }).press('ArrowRight');
  },
  // This one needs no hint: the screen describes the model.
  async Wave(page) {
    const [, model] = /Model, (.*?)\./.exec(
      await page.getByRole('img', { name: 'Model' }).getAttribute('aria-label'),
    );
    for (const wanted of model.split(', '))
      while (!(await page.getByRole('status').filter({ hasText: wanted }).count()))
        await button(page, RegExp(`^Knob.*${wanted.split(' ')[0]}`)).press('Space');
  },
};

test('each station that is turned or slid can be solved from what the page says', async ({ game, page }) => {
  for (const [station, solve] of Object.entries(SOLVERS)) {
    await game.forget();
    await game.resume(atStation(station.toLowerCase(), 1));
    await press(page, 'Hints', /^Answer/);
    await solve(page, await page.getByRole('log').innerText());
    await press(page, 'Test');
    await expect(button(page, RegExp(`^${station}, done, \\w+ = \\d`))).toBeAttached();
  }
});
