import { Vector3, type PerspectiveCamera } from 'three';
import { html, render } from '@arcade/shell';
import { cssColour } from './light';
import type { Pack } from './pack';
import type { Frame } from './screen';
import type { Terrain } from './terrain';
import { dropAhead, headingAt } from './valley';

/** In metres ahead of the player. */
const SHOWN = { from: -2, to: 45 };
const MOST_SHOWN = 3;
const HEIGHT = 1.7;
/** Shares of the picture's half-width: a tag stays in view, to show on which side its rider is. */
const EDGE = 0.82;

const point = new Vector3();

/** The names over the nearest riders. */
export class NameTags {
  private readonly pack: Pack;
  private readonly tags: HTMLElement[];

  constructor(root: HTMLElement, pack: Pack) {
    render(
      pack.riders.map(
        ({ name, colour }) => html`<bdi hidden style="border-color:${cssColour(colour)}">${name}</bdi>`,
      ),
      root,
    );
    this.pack = pack;
    this.tags = [...root.querySelectorAll('bdi')];
  }

  draw(
    terrain: Terrain,
    player: Vector3,
    camera: PerspectiveCamera,
    { width, height }: Frame,
    isUpsideDown: boolean,
  ): void {
    const sign = isUpsideDown ? -1 : 1;
    const taken: { x: number; y: number }[] = [];
    this.pack.riders.forEach(({ rider: { at }, seat }, index) => {
      const tag = this.tags[index];
      const ahead = at.z - player.z;
      // Nothing lies over the player's own sled.
      const isOnTop = ahead < 2.5 && Math.abs(at.x - player.x) < 1.6;
      let isShown =
        taken.length < MOST_SHOWN &&
        !isOnTop &&
        !seat.state.crashed &&
        ahead > SHOWN.from &&
        ahead < SHOWN.to;
      if (tag && isShown) {
        const bend = terrain.bendAt(at.z) - terrain.bendAt(player.z) - headingAt(terrain, player.z) * ahead;
        point
          .set(
            at.x + bend,
            at.y + HEIGHT + dropAhead(terrain, player.z, ahead) + terrain.bankAt(at.z) * at.x,
            -ahead,
          )
          .project(camera);
        const x = ((1 + Math.max(-EDGE, Math.min(EDGE, point.x * sign))) * width) / 2;
        const y = ((1 - point.y * sign) * height) / 2;
        isShown = taken.every((other) => Math.abs(other.x - x) > 70 || Math.abs(other.y - y) > 22);
        if (isShown) taken.push({ x, y });
        tag.style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
      }
      if (tag?.hidden === isShown) tag.hidden = !isShown;
    });
  }
}
