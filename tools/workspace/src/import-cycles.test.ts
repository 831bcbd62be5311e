import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Imports of types count too. Between projects, it is Nx's lint rule that refuses a cycle. */
function cyclesIn(sources) {
  const importsOf = (file) =>
    ts
      .preProcessFile(sources.get(file))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(file), fileName))
      .flatMap((path) => [path, `${path}.ts`, join(path, 'index.ts')].filter((each) => sources.has(each)));
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' > ')];
    if (done.has(file)) return [];
    done.add(file);
    return importsOf(file).flatMap((next) => visit(next, [...path, file]));
  };
  return [...sources.keys()].flatMap((file) => visit(file, []));
}

test('a cycle is found, even one through a type or an index', () => {
  const sources = { 'a.ts': "import type { B } from './b';", 'b/index.ts': "export * from '../a';" };
  expect(cyclesIn(new Map(Object.entries(sources)))).toEqual(['a.ts > b/index.ts > a.ts']);
});

test.each(['apps', 'libs', 'tools', 'e2e'])('no file in %s is part of an import cycle', (folder) => {
  const files = readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.includes('node_modules'))
    .map((file) => join(folder, file));
  expect(files).not.toEqual([]);
  expect(cyclesIn(new Map(files.map((file) => [file, readFileSync(join(ROOT, file), 'utf8')])))).toEqual([]);
});
