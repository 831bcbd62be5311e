import { delay, onResize, type Host, type Presenter, type Scene } from '@arcade/shell';
import { peopleIn } from '../riders';
import type { SnowRider } from '../types';
import { Screen } from './screen';
import { SeatPicture } from './seat-picture';

const ENDING_MS = 1300;

export function createView(host: Host<SnowRider>): Presenter<SnowRider> {
  const canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  const overlay = Object.assign(document.createElement('div'), { className: 'seats' });
  host.stage.append(canvas, overlay);
  const screen = Screen.on(canvas);
  if (!screen) {
    host.stage.replaceChildren();
    return withoutWebGl(host);
  }

  /** A second is made only for a race, and then kept. */
  const made: SeatPicture[] = [];
  let pictures: SeatPicture[] = [];
  let shown: Scene<SnowRider> | undefined;

  const draw = (_state: unknown, blend: number, seconds: number): void => {
    // A run that cannot be seen must not go on.
    if (screen.isLost) return host.interrupt(host.text.contextLost);
    screen.begin(seconds > 0);
    pictures.forEach((picture, place) =>
      picture.draw(screen, screen.share(place, pictures.length), blend, seconds),
    );
  };

  const redraw = (): void => {
    const isFacing = innerWidth < innerHeight && host.device === 'touch' && host.screen !== 'replay';
    pictures[1]?.turn(isFacing);
    draw(undefined, 1, 0);
  };

  const show = (scene: Scene<SnowRider>): void => {
    shown = scene;
    pictures = peopleIn(scene).map((seat, place) => {
      const picture = (made[place] ??= new SeatPicture(host, place));
      picture.show(scene, seat);
      return picture;
    });
    // Only when they differ, since a finger that is down loses an element that is moved.
    if (overlay.children.length !== pictures.length)
      overlay.replaceChildren(...pictures.map(({ root }) => root));
    overlay.classList.toggle('shared', pictures.length > 1);
    canvas.ariaLabel = host.text.slope;
    redraw();
  };

  const refit = (): void => (screen.fit(), redraw());
  const lifetime = new AbortController();
  const { signal } = lifetime;
  onResize(canvas, refit, signal);
  canvas.addEventListener('webglcontextlost', () => host.interrupt(host.text.contextLost), { signal });
  canvas.addEventListener('webglcontextrestored', () => (host.interrupt(''), refit()), { signal });

  return {
    show,
    draw,
    refresh: () => shown && show(shown),
    beforeTick: () => pictures.forEach((picture) => picture.beforeTick()),
    react: (event, state) => pictures.find((picture) => picture.shows(state))?.react(event, state),
    settled: () => delay(ENDING_MS),
    dispose() {
      lifetime.abort();
      screen.dispose();
      canvas.remove();
      overlay.remove();
    },
  };
}

function withoutWebGl(host: Host<SnowRider>): Presenter<SnowRider> {
  const explain = (): void => host.interrupt(host.text.noWebGl);
  return { show: explain, draw: explain, react: () => undefined };
}
