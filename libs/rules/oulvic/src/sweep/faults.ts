import type { Maze } from '../maze';

/** What is wrong with a maze. It reads the cells alone, and shares no code with what builds them. */
export function faultsOf(maze: Maze): string[] {
  const isOpen = (x: number, y: number): boolean => ' .CL'.includes(maze[y]?.[(x + 30) % 30] ?? '#');
  const exits = (cell: number): number[] =>
    [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
    ]
      .map(([dx = 0, dy = 0]) => [((cell % 30) + dx + 30) % 30, Math.floor(cell / 30) + dy] as const)
      .filter(([x, y]) => isOpen(x, y))
      .map(([x, y]) => y * 30 + x);
  const reached = new Set([22 * 30 + 14]);
  for (const cell of reached) for (const next of exits(cell)) reached.add(next);

  const faults: string[] = [];
  for (let cell = 0; cell < 900; cell++) {
    const [x, y] = [cell % 30, Math.floor(cell / 30)];
    if (!isOpen(x, y)) continue;
    if (!reached.has(cell)) faults.push(`stranded at ${x},${y}`);
    if (exits(cell).length < 2) faults.push(`dead end at ${x},${y}`);
    if (isOpen(x + 1, y) && isOpen(x, y + 1) && isOpen(x + 1, y + 1)) faults.push(`open hall at ${x},${y}`);
    if (!isOpen(29 - x, y)) faults.push(`no mirror at ${x},${y}`);
  }
  if (maze.join('').split('C').length !== 5) faults.push('not four cherries');
  return faults;
}
