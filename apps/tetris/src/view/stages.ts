import { levelOf } from '@arcade/tetris-rules/player';
import type { State } from '@arcade/tetris-rules/state';
import { SPLIT_LINES, ULTRA_TICKS } from '@arcade/tetris-rules/tuning';

/** A landscape on a tile of 160 by 100, which repeats sideways. Both themes are mixed from its two hues. */
export interface Stage {
  /** High in the sky, and at the horizon. */
  hues: [number, number];
  far: string;
  near: string;
  /** What hangs in the sky, on a square of side 40. */
  orb: string;
  /** What floats by, on a square tile of side 60, and by how many tiles across and down in one round. */
  motes: string;
  drift: [number, number];
}

const DISC = 'M20 4a16 16 0 1 0 .1 0z';
const dots = (radius: number, ...places: string[]): string =>
  places.map((place) => `M${place}a${radius} ${radius} 0 1 0 .01 0z`).join('');
const SPECKS = ['7 9', '31 4', '49 17', '19 27', '40 36', '4 44', '26 51', '55 52'];

export const STAGES: readonly Stage[] = [
  // A city of pieces.
  {
    hues: [255, 290],
    far: 'M0 100V62h10V50h10v20h10V40h10v10h10v22h14V56h20V46h8v28h12V52h10V42h10v24h16V56h10v6h10v38z',
    near: 'M0 100V76h8v8h16v-8h8V68h8v22h16v-8h24v8h8V72h8v8h8v8h16v-8h8V64h8v20h16v-8h8v24z',
    orb: 'M22 4a16 16 0 1 0 14 22A13 13 0 0 1 22 4z',
    motes: 'M6 8h3v1H8v1H7V9H6zM38 14h2v2h-2zM20 34h1v4h-1zM48 44h1v1h1v2h-1v-1h-1zM10 52h1v2h1v1h-2z',
    drift: [0, 1],
  },
  // Dunes.
  {
    hues: [340, 28],
    far: 'M0 100V72h14l24-28 22 24 14-15 20 19h66v28z',
    near: 'M0 100V80q22-16 48-2t56-4 56 6v20zM118 76V62q2-3 4 0v6h2v-5q1.5-2 3 0v8h-5v6zM118 71h-5v-7q1.5-2 3 0v4h2z',
    orb: DISC,
    motes: 'M4 10h6v.3H4zM30 22h9v.3h-9zM12 38h5v.3h-5zM44 48h8v.3h-8z',
    drift: [1, 0],
  },
  // A reef.
  {
    hues: [215, 180],
    far: 'M0 100V70q10-24 22-6 8 10 18 2 14-30 28 0 10 12 24 4 10-20 22-8 10 14 22 2 14-8 24 6v30z',
    near: 'M0 100V88q9-5 16-3-7-10-1-18t0-18q9 9 4 19t3 17q4-8 2-20 8 10 3 21 30 10 58 0 12-4 22 0l-1-9-7-7 2-2 6 5V61h3v14l7-8 2 2-8 10v8q26 6 49 1v12z',
    orb: 'M4 20q12-12 24-2l8-6v16l-8-6Q16 32 4 20z',
    motes: dots(1.1, '9 9', '44 20', '24 44') + dots(0.5, '11 14', '42 26', '52 50', '30 5'),
    drift: [0, -1],
  },
  // A forest.
  {
    hues: [175, 95],
    far: 'M0 100V74l9-26 9 24 10-36 11 36 9-22 9 24 12-32 11 30 9-20 9 22 12-40 12 38 9-24 9 24 10-28 10 30v26z',
    near: 'M0 100V90h14v-4H4l9-14H8l9-22 9 22h-5l9 14H20v4h56v-3h-7l6-10h-3l6-15 6 15h-3l6 10h-7v3h46v-4h-12l10-16h-6l11-28 11 28h-6l10 16h-12v4h28v10z',
    orb: DISC,
    motes:
      'M8 10q3-2 4 1-3 2-4-1zM40 24q3 0 3 3-3 0-3-3zM20 46q2-3 4-1-1 3-4 1z' + dots(0.4, '52 50', '28 8'),
    drift: [1, 1],
  },
  // Peaks under snow.
  {
    hues: [230, 165],
    far: 'M0 100V66l20-30 12 16 14-26 24 40 16-20 10 10 22-34 24 38 8-6 10 12v34z',
    near: 'M0 100V84l24-18 20 16 18-8 22 14 30-24 24 22 22-2v16z',
    orb: 'M0 26Q8 4 18 14T40 6v12Q30 32 20 24T0 36z',
    motes: dots(0.6, ...SPECKS),
    drift: [-1, 1],
  },
  // A volcano.
  {
    hues: [350, 14],
    far: 'M0 100V78l14-4 26-38 5 4 6-3 5 2 26 36 18 3 16-22 8 2 14 18 22 2v22z',
    near: 'M0 100V86l10-8 6 8 14 2 8-14 8 14 30 2 10-10 6 8 26-2 8-18 10 18 24 0v14z',
    orb: 'M12 26a8 8 0 0 1 0-15 10 10 0 0 1 18 1 7 7 0 0 1 0 14q-4 8-9 12-4-5-9-12z',
    motes:
      'M8 10l1-2 1 2-1 2zM42 22l.7-1.5.7 1.5-.7 1.5zM24 44l1-2 1 2-1 2z' + dots(0.35, ...SPECKS.slice(3)),
    drift: [0, -1],
  },
  // A storm at sea.
  {
    hues: [210, 235],
    far: 'M0 100V74h104l6-8h4l2-26h-2l5-7 5 7h-2l2 26h5l7 8h24v26z',
    near: 'M0 100V84q14 2 24-12 0 14 16 12 14 2 24-12 0 14 16 12 14 2 24-12 0 14 16 12 14 2 24-12 0 14 16 12v16z',
    orb: 'M9 22a7 7 0 0 1 1-13 10 10 0 0 1 19 0 6.5 6.5 0 0 1 2 13h-8l-3 6h4l-9 11 2-8h-4l4-9z',
    motes: 'M10 4l-4 4h.4l4-4zM44 14l-5 5h.4l5-5zM26 30l-4 4h.4l4-4zM54 44l-4 4h.4l4-4zM12 48l-5 5h.4l5-5z',
    drift: [-1, 1],
  },
  // In orbit.
  {
    hues: [265, 320],
    far: 'M0 100V80q20-10 36-4l6-8q14 8 28 0l6 8q30-6 44-2l4-6q8 5 16 0l6 8q8 1 14 4v20z',
    near: 'M0 100V90q14-2 20-8 12 8 24 0 10 8 44 8v-4l3-4V68q4-12 8 0v14l3 4v4q30-4 58 0v10z',
    orb: 'M20 9a11 11 0 1 0 .1 0zM9 21q-12 8-6 9 14-1 32-15 6-6-6-2l1 1q6-2 3 1Q18 26 5 28q-2-1 4-5z',
    motes: dots(0.3, ...SPECKS) + 'M34 20l.5 2 2 .5-2 .5-.5 2-.5-2-2-.5 2-.5z',
    drift: [-1, 0],
  },
];

/** A stage lasts about a minute of steady play, and a race goes through four. */
export function stageOf(state: State): number {
  return reached(state) % STAGES.length;
}

function reached({ mode, ticks, player, opponent, bout, rung }: State): number {
  switch (mode) {
    case 'classic':
      return Math.floor(levelOf(player) / 2);
    case 'sprint':
      return Math.min(3, Math.floor(player.lines / SPLIT_LINES));
    case 'ultra':
      return 4 + Math.min(3, Math.floor((ticks * 4) / ULTRA_TICKS));
    case 'dig':
      return [1, 3, 2, 5][Math.floor(player.lines / 4)] ?? 5;
    case 'zen':
      return 2 + Math.floor(player.lines / 20);
    default:
      return (rung ?? opponent?.strength ?? bout?.round ?? 1) - 1;
  }
}
