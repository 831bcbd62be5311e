import { Mesh, Scene, type BufferGeometry, type Material } from 'three';
import { featureAt, strengthAt } from '@arcade/snow-rider-rules/descent/features';
import { speedOf, type State } from '@arcade/snow-rider-rules/state';
import type { SledStyle } from '../sleds';
import { ChaseCamera } from './chase-camera';
import { Debris } from './debris';
import { Ground } from './ground';
import { Materials } from './materials';
import { shaded } from './models/parts';
import { backdrop, snowflakes } from './models/sky';
import { person, sled } from './models/sled';
import { Pack } from './pack';
import { Pool } from './pool';
import { Pools } from './pools';
import { Props } from './props';
import { Rider } from './rider';
import { Scenery } from './scenery';
import { terrainOf, type Terrain } from './terrain';
import { headingAt, ROW_LENGTH, ROWS_BEHIND } from './valley';

/** Scenery is placed again after this many rows, which the far haze hides. */
const ROWS_BETWEEN_PLACINGS = 2;
/** In metres, so that a fast display does not use up the debris on grooves. */
const SHORTEST_GROOVE = 0.4;
const SPRAY_PER_SECOND = { straight: 14, perSideSpeed: 13, sparks: 70 };
/** In metres: how soon a cave's light takes over. */
const CAVE_MOUTH = 14;
/** The backdrop spans less than a full circle, so it turns by less than the sled does. */
const FURTHEST_BACKDROP_TURN = 0.45;

/** The 3D scene, as one player sees it. Things are added nearest first, so that few pixels are painted twice. */
export class World {
  readonly scene = new Scene();
  readonly chase = new ChaseCamera();
  readonly rider = new Rider();
  style: SledStyle;
  private readonly materials = new Materials();
  private readonly sled: Pool;
  private readonly person: Pools<'person'>;
  readonly debris: Debris;
  private readonly ground: Ground;
  private readonly scenery: Scenery;
  private readonly props: Props;
  readonly pack: Pack;
  private placedRow = NaN;
  private flagZ = 0;
  private time = 0;
  private blown = 0;
  private sprayOwed = 0;
  private grooveOwed = 0;

  constructor(style: SledStyle, coat: number) {
    const { scene, materials } = this;
    this.style = style;
    this.sled = new Pool(scene, sled(style), materials.land, 1);
    this.person = new Pools(scene, materials.land, { person: [() => person(coat, coat), 1] });
    this.debris = new Debris(scene, materials.land);
    this.ground = new Ground(scene, materials.land);
    this.scenery = new Scenery(scene, materials.land);
    this.props = new Props(scene, materials);
    this.pack = new Pack(scene, materials);
    this.addAroundCamera(shaded(backdrop()), materials.backdrop);
    this.addAroundCamera(snowflakes(420), materials.snowfall);
    scene.matrixWorldAutoUpdate = false;
  }

  /** `farthest` is where the flag stands, on a slope that has no finish line. */
  reset(state: State, style: SledStyle, farthest: number): void {
    if (style !== this.style) {
      this.sled.mesh.geometry.dispose();
      this.sled.mesh.geometry = shaded(sled((this.style = style)));
    }
    this.restack();
    // A resumed run may have set the record itself, right where it stands.
    this.flagZ = terrainOf(state).finish ?? (farthest > state.sled.z ? farthest : -Infinity);
    this.debris.clear();
    this.rider.snapTo(state);
    this.chase.snapTo(this.rider);
  }

  /** Call it when something that stood still has gone. */
  restack(): void {
    this.placedRow = NaN;
  }

  update(state: State, blend: number, seconds: number, isCalm: boolean): void {
    const { rider, props } = this;
    const terrain = terrainOf(state);
    this.time += seconds;
    rider.follow(state, blend, seconds);

    const row = Math.floor(rider.at.z / ROW_LENGTH) - ROWS_BEHIND;
    this.ground.follow(terrain, row);
    if (!(row - this.placedRow < ROWS_BETWEEN_PLACINGS))
      this.scenery.place(state, terrain, (this.placedRow = row), this.flagZ);
    props.place(state, terrain, rider.at, this.time);

    this.sled.clear();
    this.person.clear();
    if (!state.crashed) {
      rider.pose(state, this.sled);
      if (state.descent) rider.pose(state, this.person.of('person'));
      rider.shade(props.shadows);
    }
    this.pack.draw(rider.at.z, blend, seconds, props.shadows);

    if (!isCalm) this.carve(state, seconds);
    this.debris.draw(seconds);
    this.chase.follow(rider, terrain, speedOf(state), seconds, isCalm);
    this.setUniforms(state, terrain, seconds, isCalm);
  }

  private carve(state: State, seconds: number): void {
    const {
      sled: { sideSpeed, flight },
      descent,
      crashed,
    } = state;
    const speed = speedOf(state);
    if (crashed || flight !== 'none' || speed === 0 || (descent && descent.time !== null)) return;
    const isHot =
      descent !== undefined && (descent.grind !== null || descent.boostTicks + descent.rocketTicks > 0);
    this.sprayOwed +=
      (isHot
        ? SPRAY_PER_SECOND.sparks
        : SPRAY_PER_SECOND.straight + SPRAY_PER_SECOND.perSideSpeed * Math.abs(sideSpeed)) * seconds;
    this.debris.spray(this.rider.at, -sideSpeed, speed, Math.floor(this.sprayOwed), isHot);
    this.sprayOwed %= 1;
    this.grooveOwed += speed * seconds;
    if (this.grooveOwed < SHORTEST_GROOVE) return;
    if (!descent?.grind) this.debris.grooves(this.rider.at, this.grooveOwed, -sideSpeed / speed);
    this.grooveOwed = 0;
  }

  private setUniforms(state: State, terrain: Terrain, seconds: number, isCalm: boolean): void {
    const { light, valley, view, drift, streak } = this.materials;
    const { x, z } = this.rider.at;
    const cave = featureAt(terrain.features, 'cave', z);
    const turn = FURTHEST_BACKDROP_TURN * Math.tanh(headingAt(terrain, z) / FURTHEST_BACKDROP_TURN);
    light.set(
      terrain.hourAt(z),
      cave ? Math.min(1, (z - cave.from) / CAVE_MOUTH, (cave.to - z) / CAVE_MOUTH) : 0,
    );
    valley.follow(terrain, x, z);
    view.value.set(turn, (this.time * 0.8) % (2 * Math.PI));
    // Each wraps at a whole number of the snowfall's boxes.
    this.blown = (this.blown + strengthAt(terrain.features, 'wind', z) * 28 * seconds) % 30;
    drift.value.set(this.blown - x + Math.sin(this.time * 0.7), -(this.time % 16), (z * 0.8) % 30);
    streak.value =
      state.crashed || isCalm || state.ticks === 0
        ? 0
        : speedOf(state) * ((state.descent?.boostTicks ?? 0) > 0 ? 0.03 : 0.012);
  }

  private addAroundCamera(geometry: BufferGeometry, material: Material): void {
    this.scene.add(Object.assign(new Mesh(geometry, material), { frustumCulled: false }));
  }
}
