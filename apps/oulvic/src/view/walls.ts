import { DOT, HOUSE_DOOR, TUNNEL, WALL, type Maze } from '@arcade/oulvic-rules/maze';
import { SIZE } from '@arcade/oulvic-rules/tuning';
import { type Brush, disc, fill, stroke } from './layer';

/** From the glow inwards. The lighter edge is there because blue on black alone has too little contrast. */
const TUBE = [
  ['50% / 0.22', 1.15],
  ['78%', 0.72],
  ['50%', 0.54],
] as const;
const CORE = '20%';
const GHOST_ONLY = '#ff9de0';

export function drawWalls(context: Brush, maze: Maze, hue: number): void {
  const shade = (lightness: string): string => `hsl(${hue} 100% ${lightness})`;
  const columns = Array.from({ length: SIZE }, (_, x) => maze.map((row) => row[x]).join(''));
  const runs = (
    lines: string[],
    pattern: RegExp,
    write: (line: number, from: number, length: number) => string,
  ): string =>
    lines
      .flatMap((cells, line) =>
        Array.from(cells.matchAll(pattern), ({ index, 0: run }) => write(line, index, run.length - 1)),
      )
      .join('');
  const lines = (pattern: RegExp): Path2D =>
    new Path2D(
      runs(maze, pattern, (y, x, length) => `M${x} ${y}h${length}`) +
        runs(columns, pattern, (x, y, length) => `M${x} ${y}v${length}`),
    );
  // Where a row and the next are both wall, the space between them is inside it.
  const pairs = maze
    .slice(1)
    .map((row, y) => row.replace(/#/g, (_, x: number) => (maze[y]?.[x] === WALL ? WALL : ' ')));
  const inside = new Path2D(runs(pairs, /##+/g, (y, x, length) => `M${x} ${y}h${length}v1h-${length}z`));

  const walls = lines(/##+/g);
  for (const [lightness, width] of TUBE) stroke(context, walls, shade(lightness), width);
  fill(context, inside, shade(CORE));
  stroke(context, inside, shade(CORE), 0.1);

  stroke(context, new Path2D(`M${HOUSE_DOOR.left - 0.5} ${HOUSE_DOOR.y}h2`), GHOST_ONLY, 0.2);
  // Bars across a tunnel, like the door of the house: only ghosts go through those.
  const tunnel = new RegExp(`${TUNNEL}{2}`, 'g');
  const bars =
    runs(maze, tunnel, (y, x) => `M${x} ${y - 0.5}v1m1 0v-1`) +
    runs(columns, tunnel, (x, y) => `M${x - 0.5} ${y}h1m0 1h-1`);
  stroke(context, new Path2D(bars), GHOST_ONLY, 0.2);
}

export function drawDots(context: Brush, maze: Maze): void {
  maze.forEach((row, y) => {
    for (let x = 0; x < SIZE; x++) if (row[x] === DOT) disc(context, '#fff', x, y, 0.14);
  });
}
