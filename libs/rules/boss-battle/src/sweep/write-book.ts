// Writes puzzle/book.ts anew. Released puzzles would change with it, so this is for new levels or a new engine.
import { writeFileSync } from 'node:fs';
import { writeEntry } from '../puzzle/entries';
import { LEVELS } from '../puzzle/levels';
import { PUZZLES_PER_LEVEL } from '../puzzle/puzzle';
import { solutionOfDraw } from './generator';

const pages = LEVELS.map((_, level) => {
  const entries: string[] = [];
  let draw = 0;
  for (; entries.length < PUZZLES_PER_LEVEL; draw++) {
    const line = solutionOfDraw(level, draw);
    if (line) entries.push(writeEntry({ draw, line }));
  }
  console.log(`Level ${level}: ${entries.length} puzzles from ${draw} draws`);
  return entries.join('');
});

writeFileSync(
  new URL('../puzzle/book.ts', import.meta.url),
  `/** Each level's puzzles, as \`entries.ts\` reads them. \`sweep/write-book.ts\` found and proved them, and wrote this file. */
export const BOOK: readonly string[] = [\n${pages.map((page) => `  '${page}',\n`).join('')}];\n`,
);
