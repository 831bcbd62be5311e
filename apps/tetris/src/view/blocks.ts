import { context2d } from '@arcade/shell';
import type { Theme } from './theme';

/** The grey of garbage also serves for a lost game and a spent hold. */
const COLOURS: Readonly<Record<string, string>> = {
  I: '#19d3ee',
  O: '#ffd428',
  T: '#b455f5',
  S: '#45d65a',
  Z: '#fa4558',
  J: '#3d76ff',
  L: '#ff922b',
  G: '#7d819c',
};

/** For players who do not tell the colours apart: a mark for each piece, on a block of side 10. */
const PATTERNS: Readonly<Record<string, string>> = {
  I: 'M3 5h4',
  O: 'M3.3 3.3h3.4v3.4H3.3z',
  T: 'M5 3.2l2 3.4H3z',
  S: 'M3.3 6.7l3.4-3.4',
  Z: 'M3.3 3.3l3.4 3.4M3.3 6.7l3.4-3.4',
  J: 'M5 4.8v.4M4.8 5h.4',
  L: 'M3.5 3v3.5H7',
};

export function colourOf(letter: string): string {
  return COLOURS[letter] ?? '#fff';
}

/** `context.reset()` would do, but Safari has it only from 17.2. */
export function wipe(context: CanvasRenderingContext2D): void {
  context.resetTransform();
  context.globalAlpha = 1;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Blocks drawn once at the exact size they are shown, so that they stay crisp and cost one copy each. */
export class Blocks {
  /** In device pixels. */
  readonly size: number;
  readonly theme: Theme;
  readonly hasPatterns: boolean;
  private readonly sprites = new Map<string, HTMLCanvasElement>();

  constructor(size: number, theme: Theme, hasPatterns: boolean) {
    this.size = size;
    this.theme = theme;
    this.hasPatterns = hasPatterns;
  }

  /** `x` and `y` are in cells, from the top left of the canvas. */
  draw(context: CanvasRenderingContext2D, letter: string, x: number, y: number): void {
    const sprite = this.sprites.get(letter) ?? this.paint(letter);
    context.drawImage(sprite, Math.round(x * this.size), Math.round(y * this.size));
  }

  drawGhost(context: CanvasRenderingContext2D, letter: string, x: number, y: number): void {
    const { size } = this;
    const line = Math.max(2, Math.round(size / 14));
    context.fillStyle = colourOf(letter);
    context.strokeStyle = this.theme === 'dark' ? colourOf(letter) : '#5b547a';
    context.lineWidth = line;
    context.globalAlpha = 0.2;
    context.fillRect(x * size + line, y * size + line, size - line * 2, size - line * 2);
    context.globalAlpha = 0.8;
    context.strokeRect(x * size + line * 1.5, y * size + line * 1.5, size - line * 3, size - line * 3);
    context.globalAlpha = 1;
  }

  private paint(letter: string): HTMLCanvasElement {
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = this.size;
    const context = context2d(sprite);
    const fill = (path: string, style: string | CanvasGradient): void => {
      context.fillStyle = style;
      context.fill(new Path2D(path));
    };
    context.scale(this.size / 10, this.size / 10);
    context.roundRect(0.2, 0.2, 9.6, 9.6, 1.2);
    context.save();
    context.clip();
    fill('M0 0h10v10H0z', colourOf(letter));
    // A cut stone lit from the top left: four bevels and a glint across the table.
    fill('M0 0h10L8.2 1.8H1.8z', '#ffffff80');
    fill('M0 0l1.8 1.8v6.4L0 10z', '#ffffff38');
    fill('M10 0v10L8.2 8.2V1.8z', '#10003030');
    fill('M0 10l1.8-1.8h6.4L10 10z', '#10003058');
    const glint = context.createLinearGradient(2, 2, 6, 6);
    glint.addColorStop(0, '#ffffff4d');
    glint.addColorStop(1, '#ffffff0a');
    fill('M1.8 1.8h6.4L1.8 8.2z', glint);
    context.strokeStyle = '#241c44';
    // On paper the pale colours need an outline.
    if (this.theme === 'light') context.stroke();
    context.restore();
    if (this.hasPatterns) {
      context.strokeStyle = '#150f2e';
      context.lineCap = context.lineJoin = 'round';
      context.lineWidth = letter === 'J' ? 2.6 : 1.1;
      context.stroke(new Path2D(PATTERNS[letter]));
    }
    this.sprites.set(letter, sprite);
    return sprite;
  }
}
