import { html, type TemplateResult } from '@arcade/shell';
import { range } from '@arcade/escape-lab-rules/content/compose';
import { edgeAt, portCount, type Frame } from '@arcade/escape-lab-rules/content/frame';

export type Point = [x: number, y: number];

/** In cells, from the top left corner. */
export function centreOf({ width }: Frame, cell: number): Point {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

export function mouthOf(frame: Frame, port: number): Point {
  const { cell, side } = edgeAt(frame, port);
  const [x, y] = centreOf(frame, cell);
  return [
    x + (Number(side === 1) - Number(side === 3)) / 2,
    y + (Number(side === 2) - Number(side === 0)) / 2,
  ];
}

/** A grid with numbered ports all round it. `dress` gives a port its classes and, in place of its number, a sign. */
export function framed(
  frame: Frame,
  cells: unknown,
  dress: (port: number) => { kind: string; sign?: unknown },
): TemplateResult {
  const { width, height } = frame;
  const port = (index: number): TemplateResult => {
    const [x, y] = mouthOf(frame, index);
    const { kind, sign = index + 1 } = dress(index);
    return html`<span
      class="port ${kind}"
      data-side=${edgeAt(frame, index).side}
      style="left:${(x / width) * 100}%;top:${(y / height) * 100}%"
      >${sign}</span
    >`;
  };
  return html`<div class="frame" style="--columns:${width};--rows:${height}">
    ${cells}
    <div aria-hidden="true">${range(portCount(frame)).map(port)}</div>
  </div>`;
}
