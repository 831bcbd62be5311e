import { effect } from '@preact/signals-core';
import {
  delay,
  Figure,
  nothing,
  onResize,
  part,
  popUp,
  render,
  type Host,
  type Presenter,
} from '@arcade/shell';
import { formatClock, item } from '@arcade/sim';
import type { State } from '@arcade/oulvic-rules/state';
import { CELL, FRENZY, HUNT_TICKS, SIZE, TICKS_PER_SECOND } from '@arcade/oulvic-rules/tuning';
import type { Oulvic } from '../types';
import { Cast } from './cast';
import { prepareLayer } from './layer';
import { figures, page } from './page';
import { SpriteLayer } from './sprite-layer';
import { drawDots, drawWalls } from './walls';

/** Room for the gold border, in CSS pixels. */
const BORDER = 8;
/** Past this, more pixels cost battery and show nothing more. */
const MAX_CELL_PIXELS = 40;
const GAUGE_STEPS = 16;
const RISE = { opacity: [1, 1, 0], transform: ['none', 'translateY(-100%)'] };
/** Of the walls. Classic keeps its blue, and each maze of a frenzy has the next of the others. */
const HUES = { classic: [240], frenzy: [272, 208, 150, 24] };

export function createView(host: Host<Oulvic>): Presenter<Oulvic> {
  const { stage } = host;
  const lifetime = new AbortController();
  // The name and the top ten beside the maze follow the profile by themselves.
  const stopFollowing = effect(() => void render(page(host), stage));
  const slot = part(stage, '.slot', HTMLElement);
  const frame = part(stage, '.maze', HTMLElement);
  const info = part(stage, '.info', HTMLElement);
  let shown:
    | {
        state: State;
        cast: Cast;
        floor: CanvasRenderingContext2D;
        score: Figure;
        clock: Figure;
        level: number;
      }
    | undefined;

  let gauge = 0;

  const showPoints = (words: string, x: number, y: number): void => {
    const pop = part(frame, '.pop', HTMLElement);
    const percent = (cell: number): string => `${(Math.max(2, Math.min(SIZE - 2, cell)) * 100) / SIZE}%`;
    Object.assign(pop.style, { left: percent(x + 0.5), top: percent(y) });
    popUp(pop, words, RISE, 900);
  };

  const showFigures = (state: State): void => {
    const { phase, huntTicks } = state;
    render(figures(host, state), info);
    frame.dataset.mood = phase === 'play' && huntTicks > 0 ? 'hunt' : phase;
    part(frame, '.banner', HTMLElement).textContent =
      phase === 'ready' || phase === 'cleared' ? host.text.status[phase] : '';
  };

  const draw = (state: State, blend: number): void => {
    shown?.cast.draw(blend);

    shown?.score.set(state.score);
    const left = Math.ceil((state.huntTicks * GAUGE_STEPS) / HUNT_TICKS);
    if (left !== gauge)
      part(info, '.status', HTMLElement).style.setProperty('--left', String((gauge = left) / GAUGE_STEPS));
    if (state.mode === 'frenzy')
      shown?.clock.set(Math.ceil((FRENZY.ticks - state.playTicks) / TICKS_PER_SECOND));
  };

  const show = (state: State): void => {
    showFigures(state);
    const side = Math.min(slot.clientWidth, slot.clientHeight) - BORDER;
    const fitted = Math.max(4, Math.floor((side * devicePixelRatio) / SIZE));
    const cellPixels = Math.min(fitted, MAX_CELL_PIXELS);

    frame.style.setProperty('--side', `${(fitted * SIZE) / devicePixelRatio}px`);
    const floor = prepareLayer(part(frame, '.walls', HTMLCanvasElement), cellPixels);
    const hues = HUES[state.mode];
    drawWalls(floor, state.maze, item(hues, (state.level - 1) % hues.length));
    drawDots(floor, state.maze);
    const cast = new Cast(
      new SpriteLayer(part(frame, '.cast', HTMLCanvasElement), cellPixels),
      state,
      host.reducedMotion,
    );
    shown = {
      state,
      cast,
      floor,
      score: new Figure(info, 'score'),
      clock: new Figure(info, 'time', formatClock),
      level: state.level,
    };
    draw(state, 1);
  };

  const showAgain = (): void => shown && show(shown.state);
  onResize(slot, showAgain, lifetime.signal);

  return {
    show: ({ state }) => show(state),
    refresh: showAgain,
    draw,
    beforeTick: () => shown?.cast.note(),
    react(event, state) {
      if (event.type === 'dot') return shown?.floor.clearRect(event.x - 0.3, event.y - 0.3, 0.6, 0.6);
      if (state.level !== shown?.level) return show(state);
      if ('points' in event) showPoints(`+${event.points}`, event.x, event.y);
      if (event.type === 'shave')
        showPoints(`×${state.multiplier}`, state.hero.x / CELL, state.hero.y / CELL);
      if (event.type === 'ready') shown.cast.note();
      if (event.type === 'cherry' || event.type === 'caught')
        host.vibrate(event.type === 'caught' ? 200 : 40);
      showFigures(state);
    },
    settled: () => delay(300),
    dispose() {
      lifetime.abort();
      stopFollowing();
      render(nothing, stage);
    },
  };
}
