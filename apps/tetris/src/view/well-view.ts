import { context2d, part } from '@arcade/shell';
import { item } from '@arcade/sim';
import { shapeOf, type Piece } from '@arcade/tetris-rules/piece';
import type { Player } from '@arcade/tetris-rules/player';
import type { TetrisEvent } from '@arcade/tetris-rules/state';
import { COLUMNS, LOCK_DELAY_TICKS } from '@arcade/tetris-rules/tuning';
import { dropDistance, EMPTY_ROW, GARBAGE, type ClearedRow } from '@arcade/tetris-rules/well';
import { weightOf } from '../weight';
import { wipe, type Blocks } from './blocks';
import { dropTrail, lockFlash, rowBurst, spinRings, type Flourish } from './flourishes';
import { CANVAS_ROWS, canvasRow } from './geometry';

const COLLAPSE_SECONDS = 0.16;
export const PETRIFY_SECONDS = 0.8;
const LOCK_SHADES = 5;

export interface WellLook {
  blocks: Blocks;
  hasGhost: boolean;
  /** Where the falling piece should go, if that is to be shown. */
  target?: (player: Player) => Piece | undefined;
  /** False while no piece is in play. */
  showsPiece?: () => boolean;
  isCalm: boolean;
}

/** Two canvases, each drawn only when it changes: the stack, and over it the piece and the flourishes. */
export class WellView {
  private readonly stack: CanvasRenderingContext2D;
  private readonly live: CanvasRenderingContext2D;
  private readonly look: WellLook;
  private readonly incoming: HTMLElement;
  private drawnIncoming = -1;
  private flourishes: Flourish[] = [];
  private locked: Piece | undefined;
  private collapsed: readonly ClearedRow[] = [];
  private sinceClear = COLLAPSE_SECONDS;
  private sinceTopOut = PETRIFY_SECONDS;
  private isStackStale = true;
  private isPieceStale = true;
  private readonly watched = { look: 0, placed: 0 };
  private drawnY = 0;
  private drawnShade = 0;

  constructor(root: Element, look: WellLook) {
    this.look = look;
    this.incoming = part(root, '.incoming', HTMLElement);
    this.stack = context2d(part(root, '.stack-layer', HTMLCanvasElement));
    this.live = context2d(part(root, '.live-layer', HTMLCanvasElement));
    for (const { canvas } of [this.stack, this.live]) {
      canvas.width = COLUMNS * look.blocks.size;
      canvas.height = CANVAS_ROWS * look.blocks.size;
    }
  }

  react(event: TetrisEvent): void {
    const { isCalm, blocks } = this.look;
    this.isPieceStale = true;
    if (event.type === 'shift' || event.type === 'turn' || event.type === 'attacked') return;
    this.isStackStale = true;
    if (isCalm) return;
    if (event.type === 'lock') {
      this.locked = event.piece;
      if (event.hardDrop) this.flourishes.push(dropTrail(this.live, event.piece, event.hardDrop));
      this.flourishes.push(lockFlash(event.piece));
    } else if (event.type === 'feat' && event.rows.length > 0) {
      // The piece has gone with the rows, so its flash has nothing to light.
      this.flourishes.splice(-1, 1, rowBurst(event.rows, blocks, weightOf(event.feat)));
      if (event.feat.spin !== 'none' && this.locked)
        this.flourishes.push(spinRings(this.locked, weightOf(event.feat)));
      this.collapsed = event.rows;
      this.sinceClear = 0;
    } else if (event.type === 'topOut') this.sinceTopOut = 0;
  }

  /** For a well that tells of no events. Call it before each `draw`. */
  watch({ placed, canHold, piece }: Player): void {
    const look = ((placed * 2 + Number(canHold)) * 4 + piece.facing) * 16 + piece.x;
    this.isPieceStale ||= look !== this.watched.look;
    this.isStackStale ||= placed !== this.watched.placed;
    Object.assign(this.watched, { look, placed });
  }

  draw(player: Player, seconds: number): void {
    if (this.isStackStale || this.sinceClear < COLLAPSE_SECONDS || this.sinceTopOut < PETRIFY_SECONDS) {
      this.sinceClear += seconds;
      this.sinceTopOut += seconds;
      this.drawStack(player);
      this.drawTarget(this.look.target?.(player));
    }
    const incoming = player.incoming.reduce((sum, rows) => sum + rows, 0);
    if (incoming !== this.drawnIncoming)
      this.incoming.style.setProperty('--rows', String((this.drawnIncoming = incoming)));
    const shade = Math.floor((player.fall.groundedTicks * LOCK_SHADES) / LOCK_DELAY_TICKS);
    if (!this.isPieceStale && player.piece.y === this.drawnY && shade === this.drawnShade) return;
    this.drawnY = player.piece.y;
    this.drawnShade = shade;
    this.isPieceStale = this.flourishes.length > 0;
    wipe(this.live);
    if (!player.toppedOut && this.look.showsPiece?.() !== false) this.drawPiece(player);
    this.drawFlourishes(seconds);
  }

  private drawStack({ well, toppedOut }: Player): void {
    const fall = Math.min(1, this.sinceClear / COLLAPSE_SECONDS);
    const greyRows = toppedOut ? (this.sinceTopOut / PETRIFY_SECONDS) * CANVAS_ROWS : 0;
    this.isStackStale = false;
    wipe(this.stack);
    let clearedBelow = 0;
    for (let y = 0; y < CANVAS_ROWS; y++) {
      const row = item(well, y);
      while (this.collapsed[clearedBelow]?.y === y + clearedBelow) clearedBelow++;
      if (row === EMPTY_ROW) continue;
      const top = canvasRow(y + clearedBelow * (1 - fall * fall));
      for (let x = 0; x < COLUMNS; x++) {
        if (row[x] !== '.') this.look.blocks.draw(this.stack, y < greyRows ? GARBAGE : row.charAt(x), x, top);
      }
    }
  }

  /** A dot in each cell. */
  private drawTarget(piece: Piece | undefined): void {
    if (!piece) return;
    const { size, theme } = this.look.blocks;
    this.stack.fillStyle = theme === 'dark' ? '#fff' : '#241c44';
    for (const { x, y } of shapeOf(piece))
      this.stack.fillRect(
        (piece.x + x + 0.36) * size,
        (canvasRow(piece.y + y) + 0.36) * size,
        size * 0.28,
        size * 0.28,
      );
  }

  private drawPiece({ well, piece }: Player): void {
    const { blocks, hasGhost } = this.look;
    const shape = shapeOf(piece);
    const landing = piece.y - dropDistance(well, piece);
    if (hasGhost && landing < piece.y)
      for (const { x, y } of shape)
        blocks.drawGhost(this.live, piece.kind, piece.x + x, canvasRow(landing + y));
    // The piece dims as its lock delay runs out.
    this.live.globalAlpha = 1 - this.drawnShade * 0.09;
    for (const { x, y } of shape) blocks.draw(this.live, piece.kind, piece.x + x, canvasRow(piece.y + y));
  }

  private drawFlourishes(seconds: number): void {
    const { size } = this.look.blocks;
    this.live.scale(size, size);
    this.flourishes = this.flourishes.filter((flourish) => flourish.age < flourish.seconds);
    for (const flourish of this.flourishes) {
      flourish.draw(this.live, flourish.age / flourish.seconds);
      flourish.age += seconds;
    }
  }
}
