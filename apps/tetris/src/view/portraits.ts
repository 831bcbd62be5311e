import { html, svg, type TemplateResult } from '@arcade/shell';
import type { RivalId } from '@arcade/tetris-rules/rivals';

const INK = '#241c44';

/** Filled shapes, back to front, on a square of side 48; the middle of each eye; and a mouth or brows in ink. */
interface Portrait {
  shapes: [path: string, fill: string][];
  eyes: [x: number, y: number][];
  lines: string;
}

const PORTRAITS: Record<RivalId, Portrait> = {
  pico: {
    shapes: [
      ['M10 16h3v12h-3zM20 16h3v12h-3zM6 30q0-6 10-6t10 6v6h18q2 8-6 8H12q-6 0-6-6z', '#ffd98a'],
      ['M27 14h14q4 0 4 4v16q0 4-4 4H27q-3 0-3-4V18q0-4 3-4z', '#ff922b'],
    ],
    eyes: [
      [11.5, 14],
      [21, 14],
    ],
    lines: 'M12 32q4 4 8 0M41 34V19H29v14h7v-8h-3',
  },
  molo: {
    shapes: [
      ['M8 44V26q0-14 16-14t16 14v18z', '#8d7b9c'],
      ['M7 19Q9 5 24 5t17 14z', '#ffd428'],
      ['M24 8a4 4 0 1 0 .1 0zM3 44l3-8 3 5 3-5 3 8zM33 44l3-8 3 5 3-5 3 8z', '#fff'],
      ['M24 29c-7 0-6 8 0 8s7-8 0-8z', '#ff9db0'],
    ],
    eyes: [
      [17, 25],
      [31, 25],
    ],
    lines: 'M22 40h4',
  },
  quadra: {
    shapes: [
      ['M7 5l11 8h12l11-8v32q0 7-7 7H14q-7 0-7-7z', '#19d3ee'],
      ['M10 11l5 4h-5zM38 11l-5 4h5zM21 30h6l-3 4z', '#ff9db0'],
    ],
    eyes: [
      [16, 24],
      [32, 24],
    ],
    lines: 'M24 34q-2 5-6 2M24 34q2 5 6 2M2 31l9 2M46 31l-9 2M3 38l8-2M45 38l-8-2',
  },
  ricochet: {
    shapes: [
      ['M6 20Q4 7 14 7q8 0 8 9h4q0-9 8-9 10 0 8 13 5 5 4 12-2 11-22 11T2 32q-1-7 4-12z', '#45d65a'],
      ['M10 30h28q-3 9-14 9t-14-9z', '#c22a48'],
    ],
    eyes: [
      [14, 15],
      [34, 15],
    ],
    lines: 'M21 25h.1M27 25h.1',
  },
  zip: {
    shapes: [
      ['M15 21Q8 2 15 2t8 17h3Q30 1 39 3q5 3-5 19 6 4 6 12 0 11-16 11T8 34q0-9 7-13z', '#ece4f5'],
      ['M15 6q4 2 4 13-4-5-4-13zM37 7q-5 2-8 12 6-4 8-12zM21 33h6l-3 3z', '#ff9db0'],
      ['M21 38h6v5h-6z', '#fff'],
    ],
    eyes: [
      [17, 29],
      [31, 29],
    ],
    lines: 'M24 36v7M18 38h12',
  },
  vrille: {
    shapes: [
      ['M5 5l12 6h14l12-6-2 12v14q0 14-17 14T7 31V17z', '#b455f5'],
      ['M24 20c-6-10-17-2-14 6s11 5 14 1c3 4 11 7 14-1s-8-16-14-6z', '#ecd9ff'],
      ['M21 27h6l-3 7z', '#ffd428'],
    ],
    eyes: [
      [16.5, 23],
      [31.5, 23],
    ],
    lines: 'M19 38h10M24 38v4',
  },
  rafale: {
    shapes: [
      ['M6 3l13 10h10L42 3l1 19 4 7-23 16L1 29l4-7z', '#ff6a2b'],
      ['M1 29q15-2 23 12 8-14 23-12L24 45zM9 9l6 6-6 3zM39 9l-6 6 6 3z', '#fff'],
      ['M20 39h8l-4 6z', INK],
    ],
    eyes: [
      [16, 26],
      [32, 26],
    ],
    lines: 'M11 20l10 4M37 20l-10 4',
  },
  apex: {
    shapes: [
      ['M13 16L4 1l16 10zM35 16l9-15-16 10zM20 11l4-9 4 9z', '#ffd428'],
      ['M14 10h20l6 8 7 2-6 6 3 6-8 1-3 12H15l-3-12-8-1 3-6-6-6 7-2z', '#fa4558'],
      ['M16 38l3 6 3-6zM26 38l3 6 3-6z', '#fff'],
    ],
    eyes: [
      [16, 23],
      [32, 23],
    ],
    lines: 'M10 16l12 6M38 16l-12 6M15 38h18M21 32h.1M27 32h.1',
  },
};

export function portraitOf(id: RivalId): TemplateResult {
  const { shapes, eyes, lines } = PORTRAITS[id];
  return html`<svg class="portrait" viewBox="0 0 48 48" aria-hidden="true" stroke=${INK}>
    ${shapes.map(([path, fill]) => svg`<path d=${path} fill=${fill} />`)}
    ${eyes.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="4.4" fill="#fff" /><circle class="pupil" cx=${x} cy=${y} r="1.7" fill=${INK} />`)}
    <path d=${lines} fill="none" stroke-width="1.8" />
  </svg>`;
}
