import { delay, onResize, type Host, type Presenter, type Scene } from '@arcade/shell';
import type { State } from '@arcade/snow-rider-rules/state';
import { speedAt } from '@arcade/snow-rider-rules/tuning';
import { SLEDS } from '../sleds';
import type { SnowRider } from '../types';
import { Hud } from './hud';
import { chosenSled } from './panels';
import { Screen } from './screen';
import { World } from './world';

const WRECK_MS = 1300;

export function createView(host: Host<SnowRider>): Presenter<SnowRider> {
  const canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  const overlay = Object.assign(document.createElement('div'), { className: 'hud' });
  const context = canvas.getContext('webgl2', {
    antialias: true,
    alpha: false,
    powerPreference: 'low-power',
  });
  if (!context) return withoutWebGl(host);
  host.stage.append(canvas, overlay);

  const screen = new Screen(canvas, context);
  const world = new World();
  const { rider, ghost, debris, chase } = world;
  let shown: { scene: Scene<SnowRider>; hud: Hud } | undefined;
  ghost.dress(SLEDS[4] ?? SLEDS[0]);
  screen.fit(chase.camera);
  screen.compile(world.scene, chase.camera);

  const rival = (): State | undefined => shown?.scene.others[0]?.state;

  const draw = (state: State, blend: number, seconds: number): void => {
    // A run that cannot be seen must not go on.
    if (screen.isLost) return host.interrupt(host.text.contextLost);
    shown?.hud.draw(state);
    world.update(state, rival(), blend, seconds, host.reducedMotion);
    screen.render(world.scene, chase.camera, seconds > 0);
  };

  const show = (scene: Scene<SnowRider>): void => {
    const { state } = scene;
    shown = { scene, hud: new Hud(host, overlay, scene) };
    canvas.ariaLabel = host.text.slope;
    rider.dress(chosenSled(host));
    world.reset(state, host.progress.farthest[state.mode]);
    draw(state, 1, 0);
  };

  const redraw = (): void => {
    screen.fit(chase.camera);
    if (shown) draw(shown.scene.state, 1, 0);
  };
  const lifetime = new AbortController();
  const { signal } = lifetime;
  onResize(canvas, redraw, signal);
  canvas.addEventListener('webglcontextlost', () => host.interrupt(host.text.contextLost), { signal });
  canvas.addEventListener('webglcontextrestored', () => (host.interrupt(''), redraw()), { signal });

  return {
    show,
    draw,
    refresh: () => shown && show(shown.scene),
    beforeTick(state) {
      const other = rival();
      rider.note(state.sled);
      if (other) ghost.note(other.sled);
    },
    react(event, { sled }) {
      shown?.hud.react(event);
      const hasParticles = !host.reducedMotion;
      if (event.type === 'gift' && hasParticles) debris.ribbons(rider.at, speedAt(sled.z));
      else if (event.type === 'land') {
        chase.shake(0.16);
        if (hasParticles) debris.spray(rider.at, 0, speedAt(sled.z), 24);
        host.vibrate(15);
      } else if (event.type === 'crash') {
        chase.shake(0.9);
        debris.wreck(rider.at, rider.style);
        host.vibrate(200);
      }
    },
    settled: () => delay(WRECK_MS),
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
