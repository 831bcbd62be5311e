import { expect, test } from '@arcade/e2e-shared';

/** Answers each prompt with the next reply listed for it, or else accepts its suggestion. Null is Cancel. */
function converse(page, script: [RegExp, (string | null)[]][]) {
  const heard = { alerts: [], prompts: [], logs: [] };
  page.on('console', (message) => heard.logs.push(message.text()));
  page.on('dialog', (dialog) => {
    heard[`${dialog.type()}s`].push(dialog.message());
    const replies = script.find(
      ([question, left]) => left.length > 0 && question.test(dialog.message()),
    )?.[1];
    const reply = replies ? replies.shift() : dialog.defaultValue();
    return reply === null ? dialog.dismiss() : dialog.accept(reply);
  });
  return heard;
}

test('a game is won in dialogs, through bad answers, and enters the board', async ({ game, page }) => {
  const heard = converse(page, [
    [/how much health/, ['lots', '-3', '2.5', '999']],
    [/which stance/, ['', 'DEFEND', '2', 'défense']],
    [/Tries left/, ['', null, 'turnip', 'a turnip', 'I think it’s TOMORROW!']],
    [/Continue/, ['yes']],
  ]);
  await game.open('?ui=dialogs&seed=7');
  await expect(game.notice).toContainText('Victory!');
  expect(heard.prompts.join()).toMatch(/not a number.*negative.*whole number.*at most 148.*empty/s);
  expect(heard.prompts.at(-1)).toMatch(/said that already.*Tries left: 2/s);
  expect(heard.alerts).toContainEqual(expect.stringMatching(/^Round 5\n.*50.*Rage \+25%/));
  expect(heard.logs).toEqual(heard.alerts);
  await expect(page.locator('.best b')).toHaveText(/\d/);
});

test('a game is lost in French dialogs, opened from the title, with a change of stance', async ({
  game,
  page,
}) => {
  const heard = converse(page, [
    [/quelle posture/, ['2', '2', 'attaque', '2', '2', '2']],
    [/Que faire/, ['changer']],
    [/Essais restants/, ['un', 'deux', 'trois', 'quatre']],
  ]);
  await game.open('?seed=7&lang=fr');
  await game.button('dialogs').click();
  await expect(game.notice).toContainText('Défaite');
  const round = (n) => heard.alerts.find((message) => message.startsWith(`Tour ${n}\n`));
  expect([round(1), round(2)]).toEqual([
    expect.stringContaining('Sylve (Attaque)'),
    expect.stringContaining('Sylve (Défense)'),
  ]);
  expect(heard.alerts.at(-1)).toContain('La réponse était');
});

test('blocked dialogs end the game instead of looping', async ({ game }) => {
  // With no listener, Playwright dismisses every dialog.
  await game.open('?ui=dialogs');
  await expect(game.notice).toContainText('turn back');
});

test('a fight that was left is offered again', async ({ game, page }) => {
  const heard = converse(page, [
    [/What now/, ['Fight', null, null]],
    [/Continue/, ['no', 'no']],
  ]);
  for (const query of ['?ui=dialogs&seed=7', '?ui=dialogs']) {
    await game.open(query);
    await expect(game.notice).toContainText('turn back');
  }
  expect(heard.prompts.at(-3)).toContain('A fight is waiting: Chronos · Round 3');
  expect(await game.saves()).toHaveLength(1);
});
