import { html, nothing, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { range } from '@arcade/escape-lab-rules/content/compose';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import { shine } from '@arcade/escape-lab-rules/content/mirrors';
import { entry, type Visit } from '@arcade/escape-lab-rules/visit';
import { cellName, letter } from '../../text/sentences';
import type { Context } from '../context';
import { dialsOf } from './dial';
import { centreOf, framed, mouthOf } from './frame';

export function mirrorTable(
  context: Context,
  state: Visit,
  knowsTarget: (beam: number) => boolean,
): TemplateResult {
  const { text } = context;
  const mirrors = fitted(state.room, 'mirrors');
  const { width, height, cells, clues } = mirrors;
  const dials = dialsOf(context, state, 'mirrors');
  const beams = clues.map(({ from }) => ({ from, ...shine(mirrors, entry(state, 'mirrors'), from) }));

  const square = (cell: number): TemplateResult => {
    const mirror = cells.indexOf(cell);
    const dial = dials[mirror];
    if (!dial) return html`<i class="tile"></i>`;
    const hits = beams.flatMap(({ path }, beam) =>
      path.includes(cell) ? `${text.chapter.cards.mirrors} ${letter(beam)}` : [],
    );
    return html`<button
      class="tile ${dial.hinted}"
      data-dial=${mirror}
      aria-label=${[cellName(text, mirrors, cell), text.chapter.leans[dial.value], ...hits].join(', ')}
      @click=${dial.step}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <circle class="turntable" r="8.3" />
        ${dial.hinted === 'given' ? svg`<path class="ghost" d="M-8 8L8-8" transform="rotate(${item(mirrors.solution, mirror) * 90})" />` : nothing}
        <g data-turns=${mirror} data-step="90" style="rotate:${dial.value * 90}deg">
          <path class="casing" d="M-5.5 5.5l11-11" />
          <path class="glass" d="M-5.5 5.5l11-11" />
        </g>
      </svg>
    </button>`;
  };

  const light = beams.map(({ from, path, to }, beam) => {
    const route = `M${[mouthOf(mirrors, from), ...path.map((cell) => centreOf(mirrors, cell)), mouthOf(mirrors, to)].join(' ')}`;
    return svg`<g class="beam${beam}"><path d=${route} /><path d=${route} /></g>`;
  });

  const dress = (port: number): { kind: string; sign?: unknown } => {
    const source = clues.findIndex(({ from }) => from === port);
    if (source >= 0) return { kind: `laser beam${source}`, sign: letter(source) };
    const target = clues.findIndex(({ to }, beam) => to === port && knowsTarget(beam));
    const arriving = beams.findIndex(({ to }) => to === port);
    if (target < 0) return { kind: arriving < 0 ? '' : `struck beam${arriving}` };
    return { kind: `target beam${target} ${arriving === target ? 'met' : ''}`, sign: letter(target) };
  };

  return html`${framed(
      mirrors,
      html`${range(width * height).map(square)}<svg
          class="light"
          viewBox="0 0 ${width} ${height}"
          aria-hidden="true"
        >
          ${light}
        </svg>`,
      dress,
    )}
    <p class="unseen" role="status">
      ${beams.map(({ from, to }, beam) => text.chapter.leaves(letter(beam), from + 1, to + 1)).join(' ')}
    </p>`;
}
