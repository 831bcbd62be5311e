import { Figure, part } from '@arcade/shell';
import { isInDanger } from '../danger';
import { levelOf, type Player } from '../rules/player';
import { LINES_PER_LEVEL, PREVIEWS } from '../rules/tuning';
import type { Blocks } from './blocks';
import { drawPreviews } from './previews';

/** The figures and the previews beside the well. */
export class Hud {
  private readonly root: HTMLElement;
  private readonly blocks: Blocks;
  private readonly score: Figure;
  private readonly level: Figure;
  private readonly lines: Figure;
  private drawnFor = -1;

  constructor(root: HTMLElement, blocks: Blocks) {
    this.root = root;
    this.blocks = blocks;
    this.score = new Figure(root, 'score');
    this.level = new Figure(root, 'level');
    this.lines = new Figure(root, 'lines');
  }

  draw(player: Player): void {
    this.score.set(player.score);
    // All the rest changes only when a piece locks or is held.
    const turn = player.placed * 2 + (player.canHold ? 0 : 1);
    if (turn === this.drawnFor) return;
    this.drawnFor = turn;
    const { root, blocks } = this;
    this.level.set(levelOf(player));
    this.lines.set(player.lines);
    part(root, '.meter', HTMLElement).style.backgroundSize =
      `${((player.lines % LINES_PER_LEVEL) * 100) / LINES_PER_LEVEL}% 100%`;
    part(root, '.well', HTMLElement).classList.toggle('in-danger', isInDanger(player));
    drawPreviews(part(root, '.next canvas', HTMLCanvasElement), blocks, player.bag.queue, PREVIEWS);
    drawPreviews(
      part(root, '.hold canvas', HTMLCanvasElement),
      blocks,
      player.held ? [player.held] : [],
      1,
      !player.canHold,
    );
  }
}
