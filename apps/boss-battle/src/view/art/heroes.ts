import { html, svg, type TemplateResult } from '@arcade/shell';
import type { HeroId } from '@arcade/boss-battle-rules/combat/heroes';
import { disc, flat, GOLD, layer, mirrored, type Shape } from './shapes';

const LEATHER = '#7a4a2b';
const STEEL = '#c3cde0';
const SKIN = '#e8b48c';
const LEGS: Shape = ['#3f3550', 'M3 88h12l4 24 5 6H9z'];

/** Seen from behind, facing the boss. The weapon turns about the hand, to show the stance. */
function hero(half: Shape[], extras: Shape[], weapon: Shape[]): TemplateResult {
  const part = (name: string, content: unknown): TemplateResult => layer(name, content, '-60 0 120 120');
  return html`<div class="art body">
    ${part('ward', svg`<path d="M-48 114C-62-14 62-14 48 114Q0 126-48 114z" />`)}
    ${part('weapon', flat([...weapon, [SKIN, disc(33, 68, 4.5)]]))}${part('figure', [mirrored(half), flat(extras)])}
  </div>`;
}

export const HERO_ART: Record<HeroId, TemplateResult> = {
  warrior: hero(
    [
      LEGS,
      ['#8792ab', 'M18 50l10-2 5 16-6 7-9-7z'],
      ['#c9303a', 'M0 42h17q6 30 13 60l-11-4-7 7-12-5'],
      ['#8f1f2e', 'M13 62q3 20 6 36l-7 7z'],
      [GOLD, 'M0 58l9 4q0 13-9 19M10 42q16-8 23 12l-15 3z'],
      [STEEL, 'M10 40q16-8 23 10l-15 3zM0 15q14 0 14 16l2 11-16 3'],
      ['#f6ecd2', 'M12 23q11-2 10-16 9 18-8 24z'],
      [GOLD, 'M0 33l14-2v4L0 37'],
      ['#e5484d', 'M0 6q7 6 4 18L0 36'],
    ],
    [
      [STEEL, disc(-30, 70, 17)],
      ['#2f4f8f', disc(-30, 70, 13)],
      [GOLD, 'M-30 59l3 8 8 3-8 3-3 8-3-8-8-3 8-3z'],
    ],
    [
      ['#eef3fb', 'M29 60V14l4-10 4 10v46z'],
      ['#9aa6bf', 'M33 4l4 10v46h-4z'],
      [GOLD, 'M22 57h22l-3 6h-6v15h-4V63h-6z'],
    ],
  ),
  mage: hero(
    [
      ['#3c55c4', 'M0 44h14q4 36 16 70-14 6-30 5'],
      [GOLD, 'M0 112q14 1 28-4l2 6q-14 6-30 5M0 84l2 6 7 2-7 2-2 7'],
      ['#5673e6', 'M11 45q12 4 19 18l-2 23Q16 76 11 45z'],
      ['#293a8f', 'M0 42h15l6 14L0 70'],
      ['#f1e6d0', 'M0 34h11q3 16-6 24l1 8-6 12'],
      ['#3c55c4', 'M0 26q22 0 32 9-10 8-32 8'],
    ],
    [
      ['#5673e6', 'M-14 32Q-8 6 4 1l15 9-11 1q2 10 6 21-14 6-28 0z'],
      [GOLD, 'M-14 32l1-5q13 5 25 0l2 5q-14 6-28 0z'],
    ],
    [
      [LEATHER, 'M31 112V34q-12-6-7-20 1 14 9 15 8-1 9-15 5 14-7 20v78z'],
      ['var(--element)', 'M33 3l7 12-7 11-7-11z'],
      ['#fff', 'M33 9l3 6-3 5-3-5z'],
    ],
  ),
  archer: hero(
    [
      LEGS,
      [LEATHER, 'M14 48l9 1 9 16-5 6-12-10z'],
      ['#2c7a48', 'M0 42h14q4 26 11 46l-8-2-1 11-8-6-8 12'],
      ['#45a862', 'M0 40h13l13 16-9-1-2 8-7-4-8 9'],
      ['#58c276', 'M0 15q15 6 14 24Q8 48 0 56'],
    ],
    [
      ['#f6ecd2', 'M-19 46l-11-14-1-10 8 7 1-11 5 10 5-7 1 22z'],
      [LEATHER, 'M-22 46l12-6L12 82 3 87z'],
      [GOLD, 'M-22 46l12-6 2 5-11 6zM0 81l9-5 2 4-9 5z'],
    ],
    [
      ['#fff', 'M23 22h1v88h-1z'],
      ['#d59a4a', 'M21 16q4 10 12 18 8 16 3 32 5 16-3 32-8 8-12 18 0-12 8-21 5-14 2-29 3-15-2-29-8-9-8-21z'],
    ],
  ),
  rogue: hero(
    [
      LEGS,
      ['#3a2c52', 'M14 48l9 1 9 16-5 6-12-10z'],
      ['#5a3596', 'M0 42h14q2 22 8 50l-10-8-4 14-8-10'],
      [LEATHER, 'M0 72l17-2 1 6-18 2'],
      ['#7b52c4', 'M0 12q6 4 11 12 5 8 2 18L0 52'],
    ],
    [
      ['#e6a8ff', 'M-13 40q13 8 26 0l1 6q-12 7-22 3-10 2-24-6l-12 6 6-14q12 8 25 5z'],
      ['#eef3fb', 'M-35 72l-3 24 9-22z'],
      [SKIN, disc(-31, 69, 4.5)],
    ],
    [
      ['#eef3fb', 'M30 61q-3-18 8-30-3 14-1 30z'],
      [GOLD, 'M26 60h14l-2 4h-3v12h-4V64h-3z'],
    ],
  ),
  bard: hero(
    [
      LEGS,
      ['#f6ecd2', 'M13 46q12-2 15 10l5 9-6 6-13-10z'],
      ['#d9902b', 'M0 42h15l3 32 5 20H0'],
      ['#7a2f1f', 'M0 26h12q4 12 1 20L0 48'],
    ],
    [
      [LEATHER, 'M-3 62l-20-24-6-2 2-6 8 4 21 24z'],
      ['#ffdf8e', 'M-6 58q10-8 20 6 10 16-2 24-14 4-20-12-2-10 2-18z'],
      [LEATHER, disc(3, 70, 4)],
      ['#fff', 'M6 22q6-16 20-18-2 14-16 21z'],
      ['#2b8a92', 'M-18 28q0-14 18-14t19 12q-16 9-37 2z'],
    ],
    [
      [GOLD, 'M31 76V46q0-10-9-18h22q-9 8-9 18v30z'],
      ['#2b8a92', 'M35 46h12l-3 6 3 6H35z'],
    ],
  ),
};
