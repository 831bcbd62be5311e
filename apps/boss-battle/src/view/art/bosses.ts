import { svg, type TemplateResult } from '@arcade/shell';
import type { BossId } from '@arcade/boss-battle-rules/content/bosses';
import { disc, fan, flat, GOLD, INK, layer, mirrored, ring } from './shapes';

const CENTRED = '-100 -100 200 200';
const IRON = '#575066';
const STEEL = '#837c93';
const PALE = '#f3e3f1';

/** A walking furnace, crowned with an anvil and haloed with the rings he has forged. */
const sauron = [
  layer(
    'halo',
    [
      flat([['#c2501f', ring(0, 0, 66, 64)]]),
      fan(9, 40, [[GOLD, ring(0, -65, 9, 6)]]),
      fan(9, 40, [['#ff8a2b', 'M20-62 28-78 25-60z']]),
    ],
    CENTRED,
  ),
  layer(
    'flames',
    mirrored([
      ['#ff7a26', 'M44 38q-6-10 3-18-2-9 7-16-2 10 6 17 6 8 0 17z'],
      ['#ffe08a', 'M48 38q-3-7 5-15 0 6 4 9 2 3-1 6z'],
    ]),
  ),
  layer('body', [
    mirrored([
      ['#7a1c22', 'M0 60l56 10q24 60 32 124l-16-9-12 13-18-9-42 8'],
      ['#3d3646', 'M44 70l1-28-3-6h20l-3 6 3 30zM0 124h30l16 66-22 7H0'],
      [IRON, 'M16 130h16l14 32-18 12zM0 58h32l14 28-16 44H0M54 86l22 2 5 36-19 8z'],
      [GOLD, 'M0 77q25 0 25 26v16H0'],
      ['#f0521c', 'M0 81q21 0 21 22v12H0'],
      ['#ffe08a', 'M0 88q3 9 8 11l3-5q8 10 4 21H0'],
      [INK, 'M3 81h2v34H3zM12 84h2v31h-2z'],
      [STEEL, 'M82 114l-6 26-54 11-4-21zM30 78q26-8 50 6l4 14q-30 2-50-10z'],
      [GOLD, 'M60 119l6-1 1 24-6 1zM26 62q32-18 54 12l14-6-8 22q-32 0-54-9z'],
      [IRON, 'M27 60q31-17 53 12l14-6-9 18q-32 0-53-8z'],
      ['#ff8a2b', 'M48 62l6 6 9-1 5 8-7-4-9 1z'],
      ['#6b3a22', 'M0 120h4v50H0'],
      [IRON, 'M0 127l17-3 8 13-6 16H0'],
      ['#aaa3b8', 'M0 162h32l8-6v40l-8-5H0'],
      [INK, 'M0 135h17v1H0M0 143h18v1H0'],
      ['#ff8a2b', 'M0 166l10 10-10 10v-4l6-6-6-6M24 162h5v29h-5z'],
      ['#3d3646', 'M0 30h18l3 25-11 16-10 4'],
      [STEEL, 'M0 15h24q10 0 22-5-5 20-26 21l-4 4H0'],
      [GOLD, 'M0 15h24l-1-9-7 5-4-9-6 8-6-12M0 22h26l-2 3H0'],
      ['#ffe08a', 'M0 38q10 0 17 8-7 8-17 8'],
      ['#ff8a2b', 'M0 59h2v11H0M6 58h3v8H6z'],
    ]),
    flat([
      ['#e03a1c', disc(0, 46, 6)],
      [INK, 'M0 42l3 4-3 4-3-4z'],
    ]),
  ]),
];

/** An old man who is mostly hourglass, afloat before the wheel of the hours. */
const chronos = [
  layer(
    'halo',
    [
      fan(24, 15, [['#b98a3c', 'M-5-68l2-9h6l2 9z']]),
      flat([['#b98a3c', ring(0, 0, 70, 63) + ring(0, 0, 46, 44)]]),
      fan(12, 30, [['#c8fff4', 'M0-61l2.5 5L0-47l-2.5-9z']]),
    ],
    CENTRED,
  ),
  layer(
    'body',
    mirrored([
      ['#17485c', 'M0 50l36 10q24 60 16 118l-11-15-8 26-12-18-10 26-11-14'],
      ['#2b8a92', 'M18 66l18-6q10 60 0 106l-10-14z'],
      [GOLD, 'M79 34h3v140l-1.5 10-1.5-10z'],
      ['#dff5f5', 'M85 44Q92 4 44 2q32 12 32 40z'],
      ['#237482', 'M28 58q26 4 36 30l12 6-6 50q-24-20-38-52z'],
      [GOLD, 'M72 92l5 2-6 51-5-4zM22 58q18-8 32 10l-8 2-2 8-8-3-6 7z'],
      ['#b9cfd2', 'M76 95l9-2 2 12-10 4z'],
      ['#8fe9e0', 'M0 104h19q0 20-16 30 16 10 16 30H0'],
      ['#ffdf8e', 'M0 118h15q-4 9-14 15v15q12 4 17 16H0'],
      [GOLD, 'M0 99h25v6h-2v58h2v7H0v-7h20v-58H0'],
      ['#2b8a92', 'M0 8q25 13 27 44l5 16-32 12'],
      [INK, 'M0 21q17 9 19 33L0 72'],
      ['#b9cfd2', 'M0 29q12 2 13 14l-1 14H0'],
      ['#f4fbf8', 'M0 52q8 0 14-5 8 22 0 36l-2-8q-2 20-12 36M1 39l15-7-3 7z'],
      ['#9fbcc4', 'M5 66q3 12-2 26 8-12 2-26z'],
      [INK, 'M0 55h5l-5 5M2 41l10-2-2 6H4z'],
      ['#7dffe9', 'M3 41.5l8-1.5-2 4.5H5z'],
      ['#fff', 'M0 50q12 0 16 16-7-10-16-12'],
      [GOLD, 'M0 17l5 7-5 9'],
    ]),
  ),
];

const wing = svg`<g transform="translate(14 80) rotate(-62)">
  ${fan(8, 15, [
    ['#33205c', 'M0 0q50-20 92-4Q56 16 0 0z'],
    ['#ff7ad1', 'M68-4l7-4 8 3-7 4z'],
  ])}
  ${fan(8, 15, [['#5a3596', 'M0 0q36-15 62-2Q38 12 0 0z']])}
  ${fan(6, 20, [['#9468d6', 'M0 0q22-11 38-1Q22 10 0 0z']])}
</g>`;

/** An owl-winged queen, horned with the crescent, before a full moon. */
const lilith = [
  layer(
    'halo',
    flat([
      ['#fbe3f5', disc(0, 0, 62)],
      ['#ecc4ea', disc(-34, -26, 11) + disc(38, -20, 7) + disc(14, -46, 5) + disc(30, 30, 13)],
    ]),
    CENTRED,
  ),
  layer('wings', svg`${wing}<g class="shaded" transform="scale(-1 1)">${wing}</g>`),
  layer(
    'body',
    mirrored([
      ['#241438', 'M0 24q22 0 21 28 0 20 13 36 6 16-6 32 2-14-8-22L0 96'],
      ['#86194f', 'M0 104h10q10 16 14 40 6 32 36 46-20 6-30-4-2 10-14 12L0 190'],
      ['#2c1745', 'M0 112l8 2q4 44 16 68-12 2-24 17'],
      [PALE, 'M0 58h4l1 10 14 5q6 14 10 26l20-10 5-9v8l8-5-5 8 7 1-12 4-26 12-10-22L0 100'],
      ['#86194f', 'M27 98l20-9 3 7q-6 24-2 42-18-12-23-32zM0 88q7-11 15-7 2 10-6 25l3 8-12 8'],
      [GOLD, 'M0 111l10-6 2 5-12 9M0 71l5-5 2 3-7 10M8 31Q30 24 22 0q20 26-8 39z'],
      ['#9468d6', 'M11 71l20-10-5 9 9 1-13 10z'],
      [PALE, 'M0 30q13 0 13 16-2 13-13 19'],
      ['#241438', 'M0 25q19 0 17 36-3-22-10-26L0 40M2 47q4-5 11-5-3 8-11 5z'],
      ['#ff7ad1', 'M4 46.5l7-3q-2 5-7 3zM0 27l3 5-3 6'],
      ['#b3134f', 'M0 56l5-1q-2 4-5 4'],
    ]),
  ),
];

export const BOSS_ART: Record<BossId, TemplateResult[]> = { sauron, chronos, lilith };
