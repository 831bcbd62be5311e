import { delay, onResize, type Host, type View } from '@arcade/shell';
import { Playback } from '@arcade/sim';
import { SLEDS } from '../content/sleds';
import { rules, type SnowRules } from '../rules/rules';
import type { State } from '../rules/state';
import { speedAt } from '../rules/tuning';
import type { SnowRider } from '../types';
import { Hud } from './hud';
import { chosenSled } from './panels';
import { Screen } from './screen';
import { World } from './world';

const WRECK_MS = 1300;

export function createView(host: Host<SnowRider>): View<SnowRider> {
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
  const { scene, rider, ghost, debris, chase } = world;
  let shown: { state: State; hud: Hud; rival: Playback<SnowRules> | undefined } | undefined;
  ghost.dress(SLEDS[4] ?? SLEDS[0]);
  screen.fit(chase.camera);
  screen.compile(scene, chase.camera);

  const draw = (state: State, blend: number, seconds: number): void => {
    if (screen.isLost) return halt(host, host.text.contextLost);
    shown?.rival?.seek(state.ticks);
    shown?.hud.draw(state);
    world.update(state, shown?.rival?.state, blend, seconds, host.reducedMotion);
    screen.render(scene, chase.camera, seconds > 0);
  };

  const redraw = (): void => {
    screen.fit(chase.camera);
    if (shown) draw(shown.state, 1, 0);
  };
  onResize(canvas, redraw);
  canvas.addEventListener('webglcontextlost', () => halt(host, host.text.contextLost));
  canvas.addEventListener('webglcontextrestored', () => {
    host.notify('');
    redraw();
  });

  return {
    draw,
    show(state) {
      shown = {
        state,
        hud: new Hud(host, overlay, state),
        rival: host.rival && new Playback(rules, host.rival),
      };
      canvas.ariaLabel = host.text.slope;
      rider.dress(chosenSled(host));
      world.reset(state, host.progress.farthest[state.mode]);
      draw(state, 1, 0);
    },
    beforeTick(state) {
      rider.note(state.sled);
      shown?.rival?.seek(state.ticks);
      if (shown?.rival) ghost.note(shown.rival.state.sled);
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
  };
}

/** A run that cannot be seen must not go on. */
function halt(host: Host<SnowRider>, message: string): void {
  host.pause();
  host.notify(message);
}

function withoutWebGl(host: Host<SnowRider>): View<SnowRider> {
  const explain = (): void => halt(host, host.text.noWebGl);
  return { show: explain, draw: explain, react: () => undefined, settled: () => delay(0) };
}
