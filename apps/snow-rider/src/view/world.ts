import { Mesh, Scene, type BufferGeometry, type Material } from 'three';
import type { State } from '@arcade/snow-rider-rules/state';
import { speedAt } from '@arcade/snow-rider-rules/tuning';
import { ChaseCamera } from './chase-camera';
import { Debris } from './debris';
import { Ground, ROW_LENGTH, ROWS_BEHIND } from './ground';
import { Materials } from './materials';
import { backdrop, snowflakes } from './models/sky';
import { Props } from './props';
import { Rider } from './rider';
import { bendAt, headingAt, PERIOD, rollAt } from './valley';

/** Props are placed again after this many rows, which the far haze hides. */
const ROWS_BETWEEN_PLACINGS = 2;
/** In metres, so that a fast display does not use up the debris on grooves. */
const SHORTEST_GROOVE = 0.4;
const SPRAY_PER_SECOND = { straight: 14, perSideSpeed: 13 };

/** The 3D scene. Things are added nearest first, so that few pixels are painted twice. */
export class World {
  readonly scene = new Scene();
  private readonly materials = new Materials();
  readonly chase = new ChaseCamera();
  readonly rider = new Rider(this.scene, this.materials.land);
  readonly debris = new Debris(this.scene, this.materials.land);
  private readonly ground = new Ground(this.scene, this.materials.land);
  private readonly props = new Props(this.scene, this.materials);
  readonly ghost = new Rider(this.scene, this.materials.ghost);
  private placedRow = NaN;
  private flagZ = 0;
  private time = 0;
  private sprayOwed = 0;
  private grooveOwed = 0;

  constructor() {
    this.addAroundCamera(backdrop(), this.materials.backdrop);
    this.addAroundCamera(snowflakes(420), this.materials.snowfall);
    this.scene.matrixWorldAutoUpdate = false;
  }

  reset(state: State, flagZ: number): void {
    this.placedRow = NaN;
    // A resumed run may have set the record itself, right where it stands.
    this.flagZ = flagZ > state.sled.z ? flagZ : -Infinity;
    this.debris.clear();
    this.rider.note(state.sled);
    this.rider.follow(state.sled, 1, 1);
    this.chase.snapTo(this.rider);
  }

  update(state: State, rival: State | undefined, blend: number, seconds: number, isCalm: boolean): void {
    const { rider, ghost, props } = this;
    this.time += seconds;
    rider.follow(state.sled, blend, seconds);
    const { z } = rider.at;

    const row = Math.floor(z / ROW_LENGTH) - ROWS_BEHIND;
    this.ground.follow(row);
    if (!(row - this.placedRow < ROWS_BETWEEN_PLACINGS))
      props.placeFixed(state, (this.placedRow = row), this.flagZ);
    props.placeMoving(state, z, this.time);

    if (state.crashed) rider.hide();
    else rider.draw(state.sled, props.shadows);
    if (rival && !rival.crashed) {
      ghost.follow(rival.sled, blend, seconds);
      ghost.draw(rival.sled, props.shadows);
    } else ghost.hide();

    if (!state.crashed && state.sled.flight === 'none' && !isCalm) this.carve(state.sled.sideSpeed, seconds);
    this.debris.draw(seconds);
    this.chase.follow(rider, seconds, isCalm);
    this.setUniforms(state, isCalm);
  }

  private carve(sideSpeed: number, seconds: number): void {
    this.sprayOwed +=
      (SPRAY_PER_SECOND.straight + SPRAY_PER_SECOND.perSideSpeed * Math.abs(sideSpeed)) * seconds;
    const speed = speedAt(this.rider.at.z);
    this.debris.spray(this.rider.at, -sideSpeed, speed, Math.floor(this.sprayOwed));
    this.sprayOwed %= 1;
    this.grooveOwed += speed * seconds;
    if (this.grooveOwed < SHORTEST_GROOVE) return;
    this.debris.grooves(this.rider.at, this.grooveOwed, -sideSpeed / speed);
    this.grooveOwed = 0;
  }

  private setUniforms({ mode, crashed, ticks }: State, isCalm: boolean): void {
    const { light, sled, view, drift, streak } = this.materials;
    const { x, z } = this.rider.at;
    const heading = headingAt(z);
    light.set(mode, z);
    sled.value.set(z % PERIOD, bendAt(z), heading, rollAt(z));
    view.value.set(heading, (this.time * 0.8) % (2 * Math.PI));
    // Each wraps at a whole number of the snowfall's boxes.
    drift.value.set(-x + Math.sin(this.time * 0.7), -(this.time % 16), (z * 0.8) % 30);
    streak.value = crashed || isCalm || ticks === 0 ? 0 : speedAt(z) * 0.012;
  }

  private addAroundCamera(geometry: BufferGeometry, material: Material): void {
    this.scene.add(Object.assign(new Mesh(geometry, material), { frustumCulled: false }));
  }
}
