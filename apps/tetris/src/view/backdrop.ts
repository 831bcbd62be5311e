import { animate, html, render } from '@arcade/shell';
import { item } from '@arcade/sim';
import type { State } from '@arcade/tetris-rules/state';
import { stageOf, STAGES } from './stages';

/** No two surges come closer, so that a fast combo never flashes more than twice a second. */
const SURGE_MS = 600;

const maskOf = (path: string, width: number, height = width): string =>
  `url("data:image/svg+xml,${encodeURIComponent(`<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} ${height}'><path d='${path}'/></svg>`)}")`;

/** The landscape behind the wells. The style sheet moves it, so it costs the page nothing between stages. */
export class Backdrop {
  private readonly root: HTMLElement;
  private stage = -1;
  private surgedAt = -Infinity;

  constructor(root: HTMLElement) {
    this.root = root;
    render(
      html`<i class="land"><i class="orb"></i><i class="far"></i><i class="near"></i></i><i class="motes"></i
        ><i class="surge"></i>`,
      root,
    );
  }

  draw(state: State): void {
    const stage = stageOf(state);
    if (stage === this.stage) return;
    const { hues, far, near, orb, motes, drift } = item(STAGES, stage);
    this.root.style.cssText = `--high: ${hues[0]}; --low: ${hues[1]}; --dx: ${drift[0]}; --dy: ${drift[1]};
      --far: ${maskOf(far, 160, 100)}; --near: ${maskOf(near, 160, 100)}; --orb: ${maskOf(orb, 40)}; --motes: ${maskOf(motes, 60)}`;
    if (this.stage >= 0)
      animate(
        this.root.firstElementChild,
        { opacity: [0.1, 1], translate: ['0 6%', '0 0'] },
        { duration: 900, easing: 'ease-out' },
      );
    this.stage = stage;
  }

  /** The horizon glows for a heavy clear. */
  surge(weight: number): void {
    const now = performance.now();
    if (weight < 0.4 || now - this.surgedAt < SURGE_MS) return;
    this.surgedAt = now;
    animate(this.root.lastElementChild, { opacity: [0, weight * 0.7, 0], offset: [0, 0.2, 1] }, SURGE_MS);
  }
}
