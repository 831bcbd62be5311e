import { svg, type TemplateResult } from '@arcade/shell';
import type { BossId } from '@arcade/boss-battle-rules/content/bosses';
import { disc, fan, flat, layer, mirrored, ring, type Shape } from './shapes';

const FAR = 'var(--far)';
const NEAR = 'var(--near)';
const GLOW = 'var(--glow)';

/** A strip from x = 0 to 200, mirrored and repeated as far as any screen is wide. The horizon is at y = 128. */
function arena(strip: Shape[]): TemplateResult {
  return layer(
    'scenery',
    svg`${[-400, 0, 400].map((x) => [1, -1].map((side) => svg`<g transform="matrix(${side} 0 0 1 ${x} 0)">${flat(strip)}</g>`))}
      ${flat([['var(--ground)', 'M-700 128H700V900H-700z']])}
      <g transform="translate(0 150) scale(1 .2)">
        ${flat([
          [NEAR, disc(0, 0, 104) + ring(0, 60, 166, 162) + ring(0, 200, 308, 302)],
          [FAR, disc(0, -14, 84)],
          [GLOW, ring(0, -14, 78, 75)],
        ])}
        ${fan(18, 20, [[GLOW, 'M14 88l5 5-3 7-5-6z']])}
        <g transform="rotate(-100)">${fan(11, 20, [[NEAR, 'M0 104L-5 600h10z']])}</g>
      </g>`,
  );
}

export const ARENAS: Record<BossId, TemplateResult> = {
  // Volcanoes and a foundry, under hanging chains.
  sauron: arena([
    [FAR, 'M0 129v-24l30-14 22 10 34-28 14 8 34-48 8 4 10-3 26 44 23 12v39z'],
    [GLOW, 'M134 33l8 4 10-3-5 12 6 16-4 20-1-19-7-14z'],
    [NEAR, 'M56 129l8-16h14V72h-3v-5h15v5h-3v30l12-9v9l12-9v9h6l2-50h-3v-5h16v5h-3l3 58 22-6 14 12 33-8v21z'],
    [GLOW, 'M93 122v-7q4-7 8 0v7zM106 122v-7q4-7 8 0v7zM122 70h4v9h-4zM0 126h201v3H0z'],
    [NEAR, 'M104-300h2V6h-2zM95 6h20l-3 15H98zM181-300h2V30h-2zM170 30h24l-4 18h-16z'],
    [GLOW, 'M96 4h18v2H96zM171 28h22v2h-22z'],
  ]),
  // Dunes, a ruined colonnade and islands adrift.
  chronos: arena([
    [
      FAR,
      'M0 129v-14q40-22 84-2 56-40 117-12v28zM140 18h44l-8 10-8 2-6 16-8-16-8-3zM150 18V4h4v14zM168 18V-2h4v20zM148 0h26v-4h-26z',
    ],
    [
      NEAR,
      'M78 129v-6h3V62l-4-5v-4h20v4l-4 5v61h3v6zM118 129v-6h3V62l-4-5v-4h20v4l-4 5v61h3v6zM74 51v-8l38-17 6 11 10 2 4 12zM160 129v-6h3V88l5 5 7-9v39h3v6z',
    ],
    [
      GLOW,
      `M86 64h1v56h-1zM126 64h1v56h-1z${ring(104, 41, 5, 4)}M96-12l1 4 4 1-4 1-1 4-1-4-4-1 4-1zM190 56l1 3 3 1-3 1-1 3-1-3-3-1 3-1z${disc(60, -30, 1)}${disc(124, 8, 0.8)}${disc(150, 66, 0.8)}${disc(30, -60, 1)}`,
    ],
  ]),
  // A wood of dead trees and graves, where eyes shine.
  lilith: arena([
    [
      FAR,
      'M0 129v-19l14-22 10 18 14-30 14 28 12-18 12 16 16-40 14 34 14-24 14 26 16-48 16 44 14-26 21 34v27z',
    ],
    [
      NEAR,
      'M104 129q16-20 10-52-4-16-30-26l-8-16 12 11 20 6q-6-22-22-40l20 15-2-29q16 30 18 58 14-10 16-38l6-16-1 28 22-12-24 22q-4 18-14 28-2 34 17 61zM70 129v-14q7-11 14 0v14zM164 129v-16h-6v-4h6v-7h4v7h6v4h-6v16zM180 129q0-24 21-26v4q-15 4-15 22z',
    ],
    [
      GLOW,
      `M116 84l4 2-4 1zM126 84l-4 2 4 1z${disc(156, 46, 2)}${disc(90, 62, 1.5)}${disc(70, -20, 0.8)}${disc(170, -6, 0.8)}${disc(36, -50, 1)}`,
    ],
  ]),
};

export const CAMPFIRE = [
  layer('logs', mirrored([['#7a4a2b', 'M-62 176l6-16 116 24-4 16z']])),
  layer(
    'flames',
    flat([
      ['#ff7a26', 'M-30 176q-34-34-6-76 4 18 14 20-8-50 28-88-6 44 22 66 6-6 6-20 32 56-4 98z'],
      ['#ffe08a', 'M-14 176q-20-26 14-72 2 24 16 34 12 20-2 38z'],
    ]),
  ),
];
