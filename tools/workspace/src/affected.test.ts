import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createProjectGraphAsync, workspaceRoot } from '@nx/devkit';
import { expect, test } from 'vitest';

const GAMES = readdirSync(join(workspaceRoot, 'libs/rules'));
const { dependencies } = await createProjectGraphAsync();

/** The games that `nx affected` would take for a change to a project. */
function gamesAffectedBy(project) {
  const affected = new Set([project]);
  const edges = Object.values(dependencies).flat();
  for (const changed of affected)
    for (const { source, target } of edges) if (target === changed) affected.add(source);
  return GAMES.filter((game) => [game, `${game}-rules`, `${game}-e2e`].some((name) => affected.has(name)));
}

test.each(GAMES)('a change to the rules of %s affects no other game', (game) => {
  expect(gamesAffectedBy(`${game}-rules`)).toEqual([game]);
});

test('a change to the shell affects every game', () => {
  expect(gamesAffectedBy('shell')).toEqual(GAMES);
});
