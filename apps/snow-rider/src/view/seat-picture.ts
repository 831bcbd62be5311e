import { html, part, render, type Host, type Scene, type SeatView } from '@arcade/shell';
import { item } from '@arcade/sim';
import { isEndless } from '@arcade/snow-rider-rules/course';
import { speedOf, type RideEvent, type State } from '@arcade/snow-rider-rules/state';
import { chosenSled } from '../menus/garage';
import { othersIn, PLAYER_COLOURS } from '../riders';
import type { SnowRider } from '../types';
import { DescentHud } from './descent-hud';
import { EndlessHud } from './endless-hud';
import type { Hud } from './hud-parts';
import { NameTags } from './name-tags';
import type { Frame, Screen } from './screen';
import { terrainOf } from './terrain';
import { World } from './world';

/** How hard each event shakes the camera, in metres, and how long it shakes the phone, in milliseconds. */
const JOLTS: Partial<Record<RideEvent['type'], readonly [number, number]>> = {
  land: [0.16, 15],
  smash: [0.3, 25],
  shielded: [0.4, 60],
  avalanche: [0.5, 250],
  wipeOut: [0.7, 120],
  crash: [0.9, 200],
};

/** One player's part of the screen: their view of the slope, and all that is written over it. */
export class SeatPicture {
  readonly root = document.createElement('div');
  private readonly host: Host<SnowRider>;
  private readonly world: World;
  private shown: { state: State; hud: Hud; tags: NameTags } | undefined;

  constructor(host: Host<SnowRider>, place: number) {
    this.host = host;
    this.world = new World(chosenSled(host), item(PLAYER_COLOURS, place));
    this.root.dataset.seat = String(place);
    render(
      html`<div class="tags" aria-hidden="true"></div>
        <div class="hud"></div>`,
      this.root,
    );
  }

  shows(state: State): boolean {
    return this.shown?.state === state;
  }

  show(scene: Scene<SnowRider>, seat: SeatView<SnowRider>): void {
    const { host, world, root } = this;
    const { state } = seat;
    const others = othersIn(scene, seat, host.text);
    const farthest = isEndless(state.mode) ? host.progress.farthest[state.mode] : 0;
    const overlay = part(root, '.hud', HTMLElement);
    world.reset(state, chosenSled(host), farthest);
    world.pack.gather(others);
    this.shown = {
      state,
      hud: state.descent
        ? new DescentHud(host, overlay, seat, others)
        : new EndlessHud(host, overlay, seat, farthest),
      tags: new NameTags(part(root, '.tags', HTMLElement), world.pack),
    };
  }

  turn(isUpsideDown: boolean): void {
    this.world.chase.isUpsideDown = isUpsideDown;
    this.root.classList.toggle('turned', isUpsideDown);
  }

  beforeTick(): void {
    if (this.shown) this.world.rider.note(this.shown.state.sled);
    this.world.pack.note();
  }

  draw(screen: Screen, frame: Frame, blend: number, seconds: number): void {
    if (!this.shown) return;
    const { state, hud, tags } = this.shown;
    const { world } = this;
    const { camera, isUpsideDown } = world.chase;
    if (camera.aspect !== frame.width / frame.height) {
      camera.aspect = frame.width / frame.height;
      camera.updateProjectionMatrix();
    }
    hud.draw(state);
    world.update(state, blend, seconds, this.host.reducedMotion);
    screen.render(world.scene, camera, frame);
    tags.draw(terrainOf(state), world.rider.at, camera, frame, isUpsideDown);
  }

  react(event: RideEvent, state: State): void {
    const { host, world } = this;
    const { debris, rider, chase } = world;
    const { type } = event;
    const [shake, vibration] = JOLTS[type] ?? [];
    this.shown?.hud.react(event);
    if (shake) chase.shake(shake);
    if (vibration) host.vibrate(vibration);
    if (type === 'smash') world.restack();
    if (type === 'crash') debris.wreck(rider.at, world.style);
    else if (host.reducedMotion) return;
    else if (type === 'gift' || type === 'secret' || type === 'stunt')
      debris.ribbons(rider.at, speedOf(state));
    else if (type === 'finish')
      for (let burst = 0; burst < 6; burst++) debris.ribbons(rider.at, speedOf(state) * 0.7);
    else if (shake) debris.spray(rider.at, 0, speedOf(state), type === 'land' ? 24 : 50);
  }
}
