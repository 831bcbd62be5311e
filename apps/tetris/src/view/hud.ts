import { formatClock, type Language } from '@arcade/sim';
import { Figure, part } from '@arcade/shell';
import { levelOf } from '@arcade/tetris-rules/player';
import type { State, TetrisEvent } from '@arcade/tetris-rules/state';
import { LINES_PER_LEVEL, PREVIEWS, TICKS_PER_SECOND, ULTRA_TICKS } from '@arcade/tetris-rules/tuning';
import { isInDanger } from '../danger';
import type { Blocks } from './blocks';
import { attackPerMinute, PACE_FIGURES, paceOf, raceOf } from './figures';
import { drawPreviews } from './previews';

/** The figures and the previews beside the well. */
export class Hud {
  private readonly root: HTMLElement;
  private readonly blocks: Blocks;
  private readonly language: Language;
  private readonly score: Figure;
  private readonly level: Figure;
  private readonly lines: Figure;
  private readonly left: Figure;
  private readonly time: Figure;
  private readonly apm: Figure;
  private isStale = true;

  constructor(root: HTMLElement, blocks: Blocks, language: Language) {
    this.language = language;
    this.root = root;
    this.blocks = blocks;
    this.score = new Figure(root, 'score');
    this.level = new Figure(root, 'level');
    this.lines = new Figure(root, 'lines');
    this.left = new Figure(root, 'left');
    this.apm = new Figure(root, 'apm');
    this.time = new Figure(root, 'time', formatClock);
  }

  draw(state: State): void {
    const { mode, ticks, player } = state;
    this.score.set(player.score);
    if (mode !== 'classic')
      this.time.set(
        mode === 'ultra'
          ? Math.ceil((ULTRA_TICKS - ticks) / TICKS_PER_SECOND)
          : Math.floor(ticks / TICKS_PER_SECOND),
      );
    if (this.isStale) this.drawTurn(state);
    this.isStale = false;
  }

  /** Only the score and the time change as a piece falls, shifts or turns. */
  react({ type }: TetrisEvent): void {
    this.isStale ||= type !== 'shift' && type !== 'turn' && type !== 'opponent';
  }

  private drawTurn(state: State): void {
    const { root, blocks } = this;
    const { mode, player } = state;
    const { left, goal } = raceOf(state);
    const done = mode === 'classic' ? (player.lines % LINES_PER_LEVEL) / LINES_PER_LEVEL : 1 - left / goal;
    const pace = paceOf(state, this.language);
    this.level.set(levelOf(player));
    this.lines.set(player.lines);
    this.left.set(left);
    this.apm.set(attackPerMinute(player, state.ticks));
    for (const name of PACE_FIGURES) part(root, `[data-stat=${name}]`, HTMLElement).textContent = pace[name];
    part(root, '.meter', HTMLElement).style.backgroundSize = `${done * 100}% 100%`;
    part(root, '.own', HTMLElement).classList.toggle('in-danger', player.canTopOut && isInDanger(player));
    drawPreviews(
      part(root, '.next canvas', HTMLCanvasElement),
      blocks,
      player.bag.queue,
      state.lesson ? 1 : PREVIEWS,
    );
    drawPreviews(
      part(root, '.hold canvas', HTMLCanvasElement),
      blocks,
      player.held ? [player.held] : [],
      1,
      !player.canHold,
    );
  }
}
