import { delay, Figure, formatClock, onResize, part, render, type Host, type View } from '@arcade/shell';
import type { State } from '../rules/state';
import { CELL, FRENZY, SIZE, TICKS_PER_SECOND } from '../rules/tuning';
import type { Oulvic } from '../types';
import { Cast } from './cast';
import { prepareLayer } from './layer';
import { figures, page } from './page';
import { drawDots, drawWalls } from './walls';

/** Room for the gold border, in CSS pixels. */
const BORDER = 8;
/** Past this, more pixels cost battery and show nothing more. */
const MAX_CELL_PIXELS = 40;

export function createView(host: Host<Oulvic>): View<Oulvic> {
  const { stage } = host;
  render(page(host), stage);
  const slot = part(stage, '.slot', HTMLElement);
  const frame = part(stage, '.maze', HTMLElement);
  const info = part(stage, '.info', HTMLElement);
  let shown:
    | {
        state: State;
        cast: Cast;
        dots: CanvasRenderingContext2D;
        score: Figure;
        clock: Figure;
        level: number;
      }
    | undefined;

  const showFigures = (state: State): void => {
    const { phase, huntTicks } = state;
    render(figures(host, state), info);
    frame.dataset.mood = phase === 'play' && huntTicks > 0 ? 'hunt' : phase;
    part(frame, '.banner', HTMLElement).textContent =
      phase === 'ready' || phase === 'cleared' ? host.text.status[phase] : '';
  };

  const draw = (state: State, blend: number, seconds: number): void => {
    shown?.cast.draw(state, blend, seconds);
    shown?.score.set(state.score);
    if (state.mode === 'frenzy')
      shown?.clock.set(Math.ceil((FRENZY.ticks - state.playTicks) / TICKS_PER_SECOND));
  };

  const show = (state: State): void => {
    render(page(host), stage);
    showFigures(state);
    const side = Math.min(slot.clientWidth, slot.clientHeight) - BORDER;
    const fitted = Math.max(4, Math.floor((side * devicePixelRatio) / SIZE));
    const cellPixels = Math.min(fitted, MAX_CELL_PIXELS);
    const layer = (name: string): CanvasRenderingContext2D =>
      prepareLayer(part(frame, name, HTMLCanvasElement), cellPixels);
    frame.style.setProperty('--side', `${(fitted * SIZE) / devicePixelRatio}px`);
    const dots = layer('.dots');
    drawWalls(layer('.walls'), state.maze);
    drawDots(dots, state.maze);
    const cast = new Cast(layer('.cast'), cellPixels, state, host.reducedMotion);
    shown = {
      state,
      cast,
      dots,
      score: new Figure(info, 'score'),
      clock: new Figure(info, 'time', formatClock),
      level: state.level,
    };
    draw(state, 1, 0);
  };

  onResize(slot, () => shown && show(shown.state));

  return {
    show,
    draw,
    beforeTick: (state) => shown?.cast.note(state),
    react(event, state) {
      if (event.type === 'dot') return shown?.dots.clearRect(event.x - 0.5, event.y - 0.5, 1, 1);
      if (state.level !== shown?.level) return show(state);
      if ('points' in event) shown.cast.popUp(`+${event.points}`, event.x, event.y);
      if (event.type === 'shave')
        shown.cast.popUp(`×${state.multiplier}`, state.hero.x / CELL, state.hero.y / CELL);
      if (event.type === 'ready') shown.cast.note(state);
      if (event.type === 'cherry' || event.type === 'caught')
        host.vibrate(event.type === 'caught' ? 200 : 40);
      showFigures(state);
    },
    settled: () => delay(300),
  };
}
