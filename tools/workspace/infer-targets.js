// Gives each project the targets that its files call for. `targetDefaults`, in nx.json, says what each one runs.
// It is JavaScript, since Nx loads it with no compiler.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

function targetsOf(workspaceRoot, root) {
  const has = (path) => existsSync(join(workspaceRoot, path));
  const files = has(`${root}/src`) ? readdirSync(join(workspaceRoot, root, 'src'), { recursive: true }) : [];
  const hasFile = (ending) => files.some((file) => file.endsWith(ending));
  const targets = { lint: {} };

  if (has(`${root}/tsconfig.json`)) targets.typecheck = {};
  if (hasFile('.test.ts')) targets.test = {};
  // The three-engine tests need a display, and have a target of their own.
  if (hasFile('.spec.ts') && basename(root) !== 'engines') targets.e2e = {};
  if (has(`${root}/index.html`)) Object.assign(targets, { build: {}, dev: {}, package: {}, deploy: {} });

  // A game's name also reaches the tests and the sweep of its rules.
  const rules = `libs/rules/${basename(root)}`;
  if (root.startsWith('apps/') && has(rules)) {
    const dependsOn = [{ projects: `${basename(root)}-rules`, target: 'test' }];
    targets.test = targets.test ? { dependsOn } : { executor: 'nx:noop', dependsOn };
    if (has(`${rules}/src/sweep/main.ts`)) targets.sweep = { command: `tsx ${rules}/src/sweep/main.ts` };
  }
  return targets;
}

export const createNodes = [
  '{apps,libs,libs/rules,tools,e2e}/*/package.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => [
      file,
      { projects: { [dirname(file)]: { targets: targetsOf(workspaceRoot, dirname(file)) } } },
    ]),
];
