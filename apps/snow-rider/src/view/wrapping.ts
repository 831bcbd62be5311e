import { context2d } from '@arcade/shell';

const GIFT_RED = '#e8283c';
const GIFT_GOLD = '#ffc93c';

/** One face of a gift: red paper with gold dots, under a crossed ribbon. */
export function wrappingPaper(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 128;
  const context = context2d(canvas);
  context.fillStyle = GIFT_RED;
  context.fillRect(0, 0, 128, 128);
  context.fillStyle = GIFT_GOLD;
  for (const x of [14, 34, 94, 114]) {
    for (const y of [14, 34, 94, 114]) {
      context.beginPath();
      context.arc(x, y, (x + y) % 40 === 28 ? 4.5 : 2.5, 0, 2 * Math.PI);
      context.fill();
    }
  }
  for (const [colour, width] of [
    ['#b8781a', 32],
    [GIFT_GOLD, 26],
  ] as const) {
    context.fillStyle = colour;
    context.fillRect(64 - width / 2, 0, width, 128);
    context.fillRect(0, 64 - width / 2, 128, width);
  }
  return canvas;
}
