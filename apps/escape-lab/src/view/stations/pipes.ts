import { html, nothing, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import { neighbour, portAt, SIDES } from '@arcade/escape-lab-rules/content/frame';
import { flowOf, isOpenOn, turned } from '@arcade/escape-lab-rules/content/pipes';
import { entry, type Visit } from '@arcade/escape-lab-rules/visit';
import { cellName, listed, tileWords } from '../../text/sentences';
import type { Context } from '../context';
import { glyph } from '../glyphs';
import { dialsOf } from './dial';
import { framed } from './frame';

const DROP = 5;
const ENDS = ['0-10', '10 0', '0 10', '-10 0'];

function pipeShape(tile: number): string {
  const ends = ENDS.filter((_, side) => isOpenOn(tile, side));
  return ends.length === 2 ? `M${ends.join('Q0 0 ')}` : ends.map((end) => `M0 0L${end}`).join('');
}

function pipe(tile: number): TemplateResult {
  const sides = SIDES.filter((side) => isOpenOn(tile, side));
  const shape = pipeShape(tile);
  return svg`<path class="casing" d=${shape} /><path class="copper" d=${shape} />
    ${sides.map((side) => svg`<path class="flange" d="M-4.4-10h8.8v1.8h-8.8z" transform="rotate(${side * 90})" />`)}
    ${sides.length === 1 ? svg`<circle class="flange" r="5.2" /><circle class="water" r="1.9" />` : nothing}
    <path class="water" d=${shape} />`;
}

export function pipeWall(context: Context, state: Visit, knowsOutlets: boolean): TemplateResult {
  const { text } = context;
  const { chapter } = text;
  const pipes = fitted(state.room, 'pipes');
  const { wet, spills } = flowOf(pipes, entry(state, 'pipes'));
  const outlets = knowsOutlets ? pipes.outlets : [];

  /** What a screen reader is told of the ports beside a cell. */
  const portsBy = (cell: number): string[] =>
    SIDES.filter((side) => neighbour(pipes, { cell, side }) === undefined).map((side) => {
      const port = portAt(pipes, { cell, side });
      const role = port === pipes.inlet ? chapter.inlet : outlets.includes(port) ? chapter.outlet : '';
      return `${chapter.port(port + 1)} ${item(chapter.sides, side)} ${role}`.trim();
    });

  const tiles = dialsOf(context, state, 'pipes').map(({ value, step, hinted }, cell) => {
    const tile = item(pipes.tiles, cell);
    const words = [
      cellName(text, pipes, cell),
      tileWords(text, turned(tile, value)),
      ...(wet.has(cell) ? [chapter.wet] : []),
    ];
    const answer = pipeShape(turned(tile, item(pipes.solution, cell)));
    return html`<button
      class="tile ${hinted} ${wet.has(cell) ? 'wet' : ''}"
      data-dial=${cell}
      style="--distance:${wet.get(cell) ?? 0}"
      aria-label=${[...words, ...portsBy(cell)].join(', ')}
      @click=${step}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <g data-turns=${cell} data-step="90" style="rotate:${value * 90}deg">${pipe(tile)}</g>
        ${hinted === 'given' ? svg`<path class="ghost" d=${answer} />` : nothing}
      </svg>
    </button>`;
  });

  return html`${framed(pipes, tiles, (port) =>
      port === pipes.inlet
        ? { kind: 'inlet', sign: glyph(DROP) }
        : { kind: `${outlets.includes(port) ? 'outlet' : ''} ${spills.includes(port) ? 'flowing' : ''}` },
    )}
    <p class="unseen" role="status">
      ${chapter.spills(
        listed(
          text,
          spills.map((port) => chapter.port(port + 1)),
        ),
      )}
    </p>`;
}
