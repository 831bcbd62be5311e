import { item } from '@arcade/sim';
import { UP, type Actor } from '../rules/actor';
import { CHERRY, STAR } from '../rules/maze';
import type { State } from '../rules/state';
import { CELL, HUNT_TICKS, PHASE_TICKS, SIZE } from '../rules/tuning';
import { drawHero, heroColour } from './hero';
import { disc } from './layer';
import { SPRITE_SIZE, Sprites } from './sprites';

const POP_SECONDS = 0.9;

interface Spot {
  x: number;
  y: number;
}

/** The layer of all that moves: the hero, the ghosts, the bonuses, the hunt's bar and the points that pop up. */
export class Cast {
  private readonly context: CanvasRenderingContext2D;
  private readonly sprites: Sprites;
  private readonly bonuses: Spot[];
  private readonly isCalm: boolean;
  /** Where the hero, then each ghost, was a tick ago. */
  private readonly before: Spot[];
  private readonly pop = { x: 0, y: 0, words: '', age: POP_SECONDS };
  private time = 0;
  private gape = 0.6;

  constructor(context: CanvasRenderingContext2D, cellPixels: number, state: State, isCalm: boolean) {
    this.context = context;
    this.sprites = new Sprites(cellPixels);
    this.isCalm = isCalm;
    this.bonuses = state.maze.flatMap((row, y) =>
      Array.from(row.matchAll(/[CL]/g), ({ index: x }) => ({ x, y })),
    );
    this.before = [state.hero, ...state.ghosts].map(({ x, y }) => ({ x, y }));
    context.font = 'bold 1px Arial, sans-serif';
    context.textAlign = 'center';
  }

  note({ hero, ghosts }: State): void {
    for (let index = 0; index < this.before.length; index++) {
      const { x, y } = index === 0 ? hero : item(ghosts, index - 1);
      const spot = item(this.before, index);
      spot.x = x;
      spot.y = y;
    }
  }

  popUp(words: string, x: number, y: number): void {
    Object.assign(this.pop, {
      words,
      x: Math.max(1.5, Math.min(SIZE - 2.5, x)),
      y: Math.max(2.5, y),
      age: 0,
    });
  }

  draw(state: State, blend: number, seconds: number): void {
    const { context, sprites } = this;
    const { maze, ghosts, phase, phaseTicks, huntTicks } = state;
    this.time += seconds;
    context.clearRect(-1, -1, SIZE + 1, SIZE + 1);

    if (huntTicks > 0) this.drawHuntBar(huntTicks / HUNT_TICKS);
    const pulse = this.isCalm ? 1 : 1 + 0.12 * Math.sin(this.time * 5);
    for (const { x, y } of this.bonuses) {
      const cell = item(maze, y)[x];
      if (cell === CHERRY || cell === STAR)
        this.stamp(cell === CHERRY ? sprites.cherry : sprites.star, x, y, pulse);
    }
    if (phase === 'dying' || state.lives === 0) this.drawDeath(state);
    else this.drawAlive(state, blend);
    if (phase === 'play' || phase === 'ready' || (phase === 'dying' && phaseTicks < 25)) {
      for (let index = 0; index < ghosts.length; index++) {
        const ghost = item(ghosts, index);
        const sprite = sprites.ghost(index, ghost.direction, Math.floor(this.time * 7) % 2, huntTicks > 0);
        const x = this.blended(ghost, index + 1, 'x', blend);
        this.stamp(sprite, x, this.blended(ghost, index + 1, 'y', blend), 1);
        if (x > SIZE - 1) this.stamp(sprite, x - SIZE, ghost.y / CELL, 1);
      }
    }

    if ((this.pop.age += seconds) < POP_SECONDS) this.drawPop();
  }

  private drawAlive({ hero }: State, blend: number): void {
    const x = this.blended(hero, 0, 'x', blend);
    const y = this.blended(hero, 0, 'y', blend);
    const before = item(this.before, 0);
    if (before.x !== hero.x || before.y !== hero.y) this.gape = 0.45 + 0.4 * Math.sin(this.time * 22);
    drawHero(this.context, x, y, hero.direction, this.gape, this.time);
    // Half way through a side exit, it shows at both edges.
    if (x > SIZE - 1) drawHero(this.context, x - SIZE, y, hero.direction, this.gape, this.time);
  }

  /** The hero folds away, then bursts into a ring of its colours. */
  private drawDeath({ hero, phase, phaseTicks }: State): void {
    const progress = phase === 'dying' ? phaseTicks / PHASE_TICKS.dying : 1;
    const x = hero.x / CELL;
    const y = hero.y / CELL;
    if (progress < 0.62)
      return drawHero(this.context, x, y, UP, 0.4 + Math.max(0, progress - 0.2) * 6.4, this.time);
    const burst = (progress - 0.62) / 0.38;
    for (let spark = 0; spark < 12; spark++) {
      const angle = (spark * Math.PI) / 6;
      disc(
        this.context,
        heroColour(spark / 3),
        x + Math.cos(angle) * burst * 2.6,
        y + Math.sin(angle) * burst * 2.6,
        0.3 * (1 - burst),
      );
    }
  }

  private drawHuntBar(share: number): void {
    const { context } = this;
    context.fillStyle = '#3a0008';
    context.fillRect(-0.5, -0.5, SIZE, 0.9);
    context.fillStyle = '#ff3347';
    context.fillRect((SIZE * (1 - share)) / 2 - 0.5, -0.4, SIZE * share, 0.7);
  }

  private drawPop(): void {
    const { context, pop } = this;
    const y = pop.y - 0.8 - (this.isCalm ? 0 : pop.age);
    context.strokeStyle = '#0a0a0a';
    context.lineWidth = 0.3;
    context.strokeText(pop.words, pop.x, y);
    context.fillStyle = '#ffd700';
    context.fillText(pop.words, pop.x, y);
  }

  /** In cells. A wrap or a respawn is not blended. */
  private blended(actor: Actor, index: number, axis: 'x' | 'y', blend: number): number {
    const moved = actor[axis] - item(this.before, index)[axis];
    return (Math.abs(moved) > 2 * CELL ? actor[axis] : actor[axis] - moved * (1 - blend)) / CELL;
  }

  private stamp(sprite: HTMLCanvasElement, x: number, y: number, scale: number): void {
    const size = SPRITE_SIZE * scale;
    this.context.drawImage(sprite, x - size / 2, y - size / 2, size, size);
  }
}
