import { item } from '@arcade/sim';
import type { Actor } from '../rules/actor';
import { CHERRY, STAR } from '../rules/maze';
import type { State } from '../rules/state';
import { CELL, HUNT_TICKS, PHASE_TICKS } from '../rules/tuning';
import { HUE_COUNT, paintDeath, paintHero } from './hero';
import type { Painter, SpriteLayer } from './sprite-layer';
import { paintCherry, paintGhost, paintStar, SPRITE_SIZE } from './sprites';

const TICKS_PER_POSE = { mouth: 3, hue: 8, ghost: 9, bonus: 5 };
const GAPES = [0.15, 0.5, 0.85];
const CHOMP = [0, 1, 2, 1];
const PULSE = [1, 1.05, 1.1, 1.12, 1.1, 1.05, 1, 0.95, 0.9, 0.88, 0.9, 0.95];
const HERO_SIZE = 1.7;
const BURST_SIZE = 5;

interface Spot {
  x: number;
  y: number;
}

/** All that moves or pulses in the maze. Each pose is painted the first time that it is needed. */
export class Cast {
  private readonly layer: SpriteLayer;
  private readonly bonuses: Spot[];
  private readonly cherries: ImageBitmap[];
  private readonly stars: ImageBitmap[];
  private readonly heroPoses = new Map<number, ImageBitmap>();
  private readonly ghostPoses = new Map<number, ImageBitmap>();

  /** Where the hero, then each ghost, was a tick ago. */
  private readonly before: Spot[];
  private hadBar = false;

  constructor(layer: SpriteLayer, state: State, isCalm: boolean) {
    const pulsing = (painter: Painter): ImageBitmap[] =>
      (isCalm ? [1] : PULSE).map((scale) =>
        layer.paint(SPRITE_SIZE * scale, (context) => {
          context.scale(scale, scale);
          painter(context);
        }),
      );
    this.layer = layer;
    this.cherries = pulsing(paintCherry);
    this.stars = pulsing(paintStar);
    this.bonuses = state.maze.flatMap((row, y) =>
      Array.from(row.matchAll(/[CL]/g), ({ index: x }) => ({ x, y })),
    );
    this.before = [state.hero, ...state.ghosts].map(({ x, y }) => ({ x, y }));
  }

  note({ hero, ghosts }: State): void {
    for (let index = 0; index < this.before.length; index++) {
      const { x, y } = index === 0 ? hero : item(ghosts, index - 1);
      const spot = item(this.before, index);
      spot.x = x;
      spot.y = y;
    }
  }

  draw(state: State, blend: number): void {
    const { maze, ghosts, phase, phaseTicks, huntTicks } = state;
    this.layer.clear();
    if (huntTicks > 0 || this.hadBar) this.layer.drawBar(huntTicks, HUNT_TICKS);
    this.hadBar = huntTicks > 0;

    const pulse = Math.floor(phaseTicks / TICKS_PER_POSE.bonus) % this.stars.length;
    for (let index = 0; index < this.bonuses.length; index++) {
      const { x, y } = item(this.bonuses, index);
      const cell = item(maze, y)[x];
      if (cell === CHERRY || cell === STAR)
        this.layer.stamp(item(cell === STAR ? this.stars : this.cherries, pulse), x * CELL, y * CELL);
    }

    this.stampBlended(this.heroSprite(state), state.hero, 0, blend);
    if (phase !== 'play' && phase !== 'ready' && (phase !== 'dying' || phaseTicks > 25)) return;
    const step = Math.floor(phaseTicks / TICKS_PER_POSE.ghost) % 2;
    for (let index = 0; index < ghosts.length; index++) {
      const ghost = item(ghosts, index);
      const key = ((index * 4 + ghost.direction) * 2 + step) * 2 + Math.sign(huntTicks);
      const sprite =
        this.ghostPoses.get(key) ?? this.addGhostPose(key, index, ghost.direction, step, huntTicks > 0);
      this.stampBlended(sprite, ghost, index + 1, blend);
    }
  }

  private heroSprite({ hero, phase, phaseTicks, playTicks, lives }: State): ImageBitmap {
    const hue =
      Math.floor((playTicks + (phase === 'play' ? 0 : phaseTicks)) / TICKS_PER_POSE.hue) % HUE_COUNT;
    if (phase === 'dying' || lives === 0)
      return this.paintDeath(phase === 'dying' ? phaseTicks / PHASE_TICKS.dying : 1, hue);
    const before = item(this.before, 0);
    const isMoving = before.x !== hero.x || before.y !== hero.y;
    const gape = isMoving ? item(CHOMP, Math.floor(playTicks / TICKS_PER_POSE.mouth) % CHOMP.length) : 1;
    const key = (hue * 4 + hero.direction) * GAPES.length + gape;
    return this.heroPoses.get(key) ?? this.addHeroPose(key, hero.direction, item(GAPES, gape), hue);
  }

  private addHeroPose(key: number, direction: number, gape: number, hue: number): ImageBitmap {
    const sprite = this.layer.paint(HERO_SIZE, (context) => paintHero(context, direction, gape, hue));
    this.heroPoses.set(key, sprite);
    return sprite;
  }

  private addGhostPose(
    key: number,
    index: number,
    direction: number,
    step: number,
    isHunting: boolean,
  ): ImageBitmap {
    const sprite = this.layer.paint(SPRITE_SIZE, (context) =>
      paintGhost(context, index, direction, step, isHunting),
    );
    this.ghostPoses.set(key, sprite);
    return sprite;
  }

  private paintDeath(progress: number, hue: number): ImageBitmap {
    return this.layer.paint(BURST_SIZE, (context) => paintDeath(context, progress, hue));
  }

  /** A wrap or a respawn is not blended. */
  private stampBlended(sprite: ImageBitmap, { x, y }: Actor, index: number, blend: number): void {
    const from = item(this.before, index);
    const share = Math.abs(x - from.x) + Math.abs(y - from.y) > 2 * CELL ? 1 : blend;
    this.layer.stamp(
      sprite,
      Math.round(from.x + (x - from.x) * share),
      Math.round(from.y + (y - from.y) * share),
    );
  }
}
