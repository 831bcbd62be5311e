import { item } from '@arcade/sim';
import { UP, type Actor } from '@arcade/oulvic-rules/actor';
import type { State } from '@arcade/oulvic-rules/state';
import { CELL, PHASE_TICKS, SIZE } from '@arcade/oulvic-rules/tuning';
import { Bonuses } from './bonuses';
import { HUE_COUNT, paintDeath, paintHero } from './hero';

import type { SpriteLayer } from './sprite-layer';
import { paintGhost, SPRITE_SIZE } from './sprites';

const TICKS_PER_POSE = { mouth: 3, hue: 8, ghost: 9 };
const GAPES = [0.15, 0.5, 0.85];
const CHOMP = [0, 1, 2, 1];
const HERO_SIZE = 1.7;
const BURST_SIZE = 5;
const WIDTH = SIZE * CELL;

interface Spot {
  x: number;
  y: number;
}

/** All that moves in the maze. Each pose is painted the first time that it is needed. */
export class Cast {
  private readonly layer: SpriteLayer;
  private readonly state: State;
  private readonly bonuses: Bonuses;
  private readonly heroPoses = new Map<number, ImageBitmap>();
  private readonly ghostPoses = new Map<number, ImageBitmap>();
  /** Where the hero, then each ghost, was a tick ago. */
  private before: Spot[] = [];

  constructor(layer: SpriteLayer, state: State, isCalm: boolean) {
    this.layer = layer;
    this.state = state;
    this.bonuses = new Bonuses(layer, state.maze, isCalm);
    this.note();
  }

  note(): void {
    const { hero, ghosts } = this.state;
    this.before = [hero, ...ghosts].map(({ x, y }) => ({ x, y }));
  }

  draw(blend: number): void {
    const { maze, hero, ghosts, phase, phaseTicks } = this.state;
    this.bonuses.markStale(phaseTicks);
    this.layer.clear();

    this.bonuses.draw(maze);
    this.drawActor(hero, 0, blend);
    if (phase !== 'play' && phase !== 'ready' && (phase !== 'dying' || phaseTicks > 25)) return;
    ghosts.forEach((ghost, index) => this.drawActor(ghost, index + 1, blend));
  }

  /** A wrap or a respawn is not blended. Half way through a side exit, an actor shows at both edges. */
  private drawActor(actor: Actor, index: number, blend: number): void {
    const from = item(this.before, index);
    const share = Math.abs(actor.x - from.x) + Math.abs(actor.y - from.y) > 2 * CELL ? 1 : blend;
    const y = Math.round(from.y + (actor.y - from.y) * share);
    for (let x = Math.round(from.x + (actor.x - from.x) * share); x > -CELL; x -= WIDTH) {
      if (index === 0) this.drawHero(x, y);
      else {
        this.layer.stamp(this.ghostSprite(index - 1, actor.direction), x, y);
        this.layer.mark(SPRITE_SIZE, x, y);
      }
    }
  }

  private drawHero(x: number, y: number): void {
    const { hero, phase, phaseTicks, playTicks, lives } = this.state;
    const ticks = playTicks + (phase === 'play' ? 0 : phaseTicks);
    const hue = Math.floor(ticks / TICKS_PER_POSE.hue) % HUE_COUNT;
    if (phase === 'dying') return this.drawDeath(phaseTicks / PHASE_TICKS.dying, hue, x, y);
    if (lives === 0) return;
    const before = item(this.before, 0);
    const isMoving = before.x !== hero.x || before.y !== hero.y;
    const gape = isMoving ? item(CHOMP, Math.floor(playTicks / TICKS_PER_POSE.mouth) % CHOMP.length) : 1;
    const key = hue * GAPES.length + gape;
    this.layer.stampFacing(this.heroPoses.get(key) ?? this.addHeroPose(key, gape, hue), x, y, hero.direction);
    this.layer.mark(HERO_SIZE, x, y);
  }

  private drawDeath(progress: number, hue: number, x: number, y: number): void {
    const sprite = this.layer.paint(BURST_SIZE, (context) => paintDeath(context, progress, hue));
    this.layer.stampFacing(sprite, x, y, UP);
    this.layer.mark(BURST_SIZE, x, y);
  }

  private addHeroPose(key: number, gape: number, hue: number): ImageBitmap {
    const sprite = this.layer.paint(HERO_SIZE, (context) => paintHero(context, item(GAPES, gape), hue));
    this.heroPoses.set(key, sprite);
    return sprite;
  }

  private ghostSprite(index: number, direction: number): ImageBitmap {
    const step = Math.floor(this.state.phaseTicks / TICKS_PER_POSE.ghost) % 2;
    const key = ((index * 4 + direction) * 2 + step) * 2 + Math.sign(this.state.huntTicks);
    return this.ghostPoses.get(key) ?? this.addGhostPose(key, index, direction, step);
  }

  private addGhostPose(key: number, index: number, direction: number, step: number): ImageBitmap {
    const sprite = this.layer.paint(SPRITE_SIZE, (context) =>
      paintGhost(context, index, direction, step, this.state.huntTicks > 0),
    );
    this.ghostPoses.set(key, sprite);
    return sprite;
  }
}
