import { animate, html, part, render } from '@arcade/shell';
import { item } from '@arcade/sim';
import type { State } from '@arcade/tetris-rules/state';
import { stageOf, STAGES } from './stages';
import type { Theme } from './theme';

/** No two surges come closer, so that a fast combo never flashes more than twice a second. */
const SURGE_MS = 600;

/** The motes move in small steps, since each one repaints the whole screen. A round of them crosses one tile. */
const DRIFT = { ticksPerStep: 10, steps: 120 };

/** Saturation, lightness and opacity, in percent. */
type Tone = readonly [number, number, number?];

const TONES: Record<Theme, Record<'high' | 'low' | 'orb' | 'far' | 'near' | 'motes', Tone>> = {
  light: {
    high: [60, 88],
    low: [85, 88],
    orb: [0, 100, 80],
    far: [45, 76],
    near: [32, 64],
    motes: [45, 50, 45],
  },
  dark: {
    high: [60, 9],
    low: [58, 30],
    orb: [85, 72, 40],
    far: [45, 19],
    near: [55, 9],
    motes: [90, 78, 60],
  },
};

const colourOf = (hue: number, [saturation, lightness, opacity = 100]: Tone): string =>
  `hsl(${hue} ${saturation}% ${lightness}% / ${opacity}%)`;

/** A coloured picture, and not a mask, which the browser would apply again each time that a piece moves. */
const pictureOf = (path: string, colour: string, width: number, height = width): string =>
  `url("data:image/svg+xml,${encodeURIComponent(`<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} ${height}'><path fill='${colour}' d='${path}'/></svg>`)}")`;

/** The landscape behind the wells. */
export class Backdrop {
  private readonly root: HTMLElement;
  private stage = -1;
  private theme: Theme | undefined;
  private step = 0;
  private surgedAt = -Infinity;

  constructor(root: HTMLElement) {
    this.root = root;
    render(html`<i class="land"></i><i class="motes"></i><i class="surge"></i>`, root);
  }

  draw(state: State, theme: Theme, isCalm: boolean): void {
    const stage = stageOf(state);
    const step = isCalm ? 0 : Math.floor(state.ticks / DRIFT.ticksPerStep) % DRIFT.steps;
    if (stage !== this.stage || theme !== this.theme) this.paint(stage, theme);
    if (step === this.step) return;
    this.step = step;
    const along = item(STAGES, stage).drift.map(
      (tiles) => `calc(var(--tile) * ${(tiles * step) / DRIFT.steps})`,
    );
    part(this.root, '.motes', HTMLElement).style.translate = along.join(' ');
  }

  private paint(stage: number, theme: Theme): void {
    const {
      hues: [high, low],
      far,
      near,
      orb,
      motes,
    } = item(STAGES, stage);
    const tones = TONES[theme];
    // By day the land takes the horizon's hue and the motes the sky's, and by night the other way round.
    const [land, air] = theme === 'light' ? [low, high] : [high, low];
    this.root.style.cssText = `--low: ${low};
      --sky: ${colourOf(high, tones.high)}; --horizon: ${colourOf(low, tones.low)};
      --far: ${pictureOf(far, colourOf(land, tones.far), 160, 100)};
      --near: ${pictureOf(near, colourOf(land, tones.near), 160, 100)};
      --orb: ${pictureOf(orb, colourOf(low, tones.orb), 40)};
      --motes: ${pictureOf(motes, colourOf(air, tones.motes), 60)}`;
    if (this.stage >= 0 && stage !== this.stage)
      animate(
        this.root.firstElementChild,
        { opacity: [0.1, 1], translate: ['0 6%', '0 0'] },
        { duration: 900, easing: 'ease-out' },
      );
    this.stage = stage;
    this.theme = theme;
  }

  /** The horizon glows for a heavy clear. */
  surge(weight: number): void {
    const now = performance.now();
    if (weight < 0.4 || now - this.surgedAt < SURGE_MS) return;
    this.surgedAt = now;
    animate(this.root.lastElementChild, { opacity: [0, weight * 0.7, 0], offset: [0, 0.2, 1] }, SURGE_MS);
  }
}
