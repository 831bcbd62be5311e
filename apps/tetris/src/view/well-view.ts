import { part } from '@arcade/shell';
import { item } from '@arcade/sim';
import { shapeOf, type Piece } from '@arcade/tetris-rules/piece';
import type { Player } from '@arcade/tetris-rules/player';
import type { TetrisEvent } from '@arcade/tetris-rules/state';
import { COLUMNS, LOCK_DELAY_TICKS } from '@arcade/tetris-rules/tuning';
import { dropDistance, EMPTY_ROW, GARBAGE, type ClearedRow } from '@arcade/tetris-rules/well';
import { weightOf } from '../weight';
import { wipe, type Blocks } from './blocks';
import { dropTrail, lockFlash, rowBurst, spinRings } from './flourishes';
import { CANVAS_ROWS, canvasRow } from './geometry';
import { Layer } from './layer';

const COLLAPSE_SECONDS = 0.16;
export const PETRIFY_SECONDS = 0.8;
const LOCK_SHADES = 5;
const WIDEST_PIECE = 4;

export interface WellLook {
  blocks: Blocks;
  hasGhost: boolean;
  /** Too small for the flash of each piece to be worth its cost. */
  isSmall?: boolean;
  /** Where the falling piece should go, if that is to be shown. */
  target?: (player: Player) => Piece | undefined;
  /** False while no piece is in play. */
  showsPiece?: () => boolean;
  isCalm: boolean;
}

/** One well, in layers that are each drawn only when they change. */
export class WellView {
  private readonly stack: CanvasRenderingContext2D;
  private readonly piece: Layer;
  private readonly landing: Layer;
  private readonly burst: Layer;
  private readonly look: WellLook;
  private readonly incoming: HTMLElement;
  private drawnIncoming = -1;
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
    const layer = (name: string, columns: number): Layer => new Layer(root, name, columns, look.blocks.size);
    this.stack = layer('stack', COLUMNS).context;
    this.piece = layer('piece', WIDEST_PIECE);
    this.landing = layer('landing', WIDEST_PIECE);
    this.burst = layer('burst', COLUMNS);
  }

  react(event: TetrisEvent): void {
    const { isCalm, isSmall, blocks } = this.look;
    this.isPieceStale = true;
    if (event.type === 'shift' || event.type === 'turn' || event.type === 'attacked') return;
    this.isStackStale = true;
    if (isCalm) return;
    if (event.type === 'lock') {
      const { piece, hardDrop } = event;
      const trail = hardDrop ? [dropTrail(this.landing.context, piece, hardDrop)] : [];
      this.locked = piece;
      if (!isSmall) this.landing.play(piece.x, ...trail, lockFlash(piece));
    } else if (event.type === 'feat' && event.rows.length > 0) {
      const weight = weightOf(event.feat);
      const rings = event.feat.spin !== 'none' && this.locked ? [spinRings(this.locked, weight)] : [];
      // The piece has gone with the rows, so its flash has nothing to light.
      this.landing.play(0);
      this.burst.play(0, rowBurst(event.rows, blocks, weight), ...rings);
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
    this.landing.advance(seconds);
    this.burst.advance(seconds);
    if (!this.isPieceStale && player.piece.y === this.drawnY && shade === this.drawnShade) return;
    this.drawnY = player.piece.y;
    this.drawnShade = shade;
    this.isPieceStale = false;
    this.piece.moveTo(player.piece.x);
    if (!player.toppedOut && this.look.showsPiece?.() !== false) this.drawPiece(player);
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
        blocks.drawGhost(this.piece.context, piece.kind, piece.x + x, canvasRow(landing + y));
    // The piece dims as its lock delay runs out.
    this.piece.context.globalAlpha = 1 - this.drawnShade * 0.09;
    for (const { x, y } of shape)
      blocks.draw(this.piece.context, piece.kind, piece.x + x, canvasRow(piece.y + y));
  }
}
