import type { Level } from './compose';

/** The grid of the pipes and of the mirrors. Cells count along the rows. Ports count clockwise from the top left. */
export interface Frame {
  width: number;
  height: number;
}

/** One side of a cell: 0 is up, 1 right, 2 down and 3 left. */
export interface Edge {
  cell: number;
  side: number;
}

export const SIDES = [0, 1, 2, 3];

/** The largest is what the smallest phone can show at a finger a cell. */
export const FRAMES: Record<Level, Frame> = {
  1: { width: 3, height: 3 },
  2: { width: 4, height: 4 },
  3: { width: 5, height: 4 },
};

export const opposite = (side: number): number => (side + 2) % 4;

export const portCount = ({ width, height }: Frame): number => 2 * (width + height);

/** Nothing at the rim. */
export function neighbour({ width, height }: Frame, { cell, side }: Edge): number | undefined {
  const column = (cell % width) + Number(side === 1) - Number(side === 3);
  const row = Math.floor(cell / width) + Number(side === 2) - Number(side === 0);
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
}

export function edgeAt({ width, height }: Frame, port: number): Edge {
  if (port < width) return { cell: port, side: 0 };
  if (port < width + height) return { cell: (port - width + 1) * width - 1, side: 1 };
  if (port < 2 * width + height) return { cell: width * height - 1 - (port - width - height), side: 2 };
  return { cell: (2 * (width + height) - 1 - port) * width, side: 3 };
}

/** For an edge on the rim. */
export function portAt({ width, height }: Frame, { cell, side }: Edge): number {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  if (side < 2) return side === 0 ? column : width + row;
  return side === 2 ? 2 * width + height - 1 - column : 2 * (width + height) - 1 - row;
}
