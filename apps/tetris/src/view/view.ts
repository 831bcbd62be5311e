import {
  delay,
  html,
  nothing,
  onResize,
  part,
  render,
  stopAnimations,
  type Host,
  type Presenter,
  type Scene,
} from '@arcade/shell';
import type { State, TetrisEvent } from '@arcade/tetris-rules/state';
import { peopleIn } from '../seats';
import type { Tetris } from '../types';
import { weightOf } from '../weight';
import { Backdrop } from './backdrop';
import { companyIn } from './company';
import { launchMissile } from './missile';
import { SeatView } from './seat-view';
import { applyTheme, systemIsLight, themeOf } from './theme';
import { PETRIFY_SECONDS } from './well-view';

export function createView(host: Host<Tetris>): Presenter<Tetris> {
  render(
    html`<div class="backdrop"></div>
      <div class="table"></div>`,
    host.stage,
  );
  const table = part(host.stage, '.table', HTMLElement);
  const backdrop = new Backdrop(part(host.stage, '.backdrop', HTMLElement));
  let shown: Scene<Tetris> | undefined;
  let seats: SeatView[] = [];
  let theme = themeOf(host.options);

  const draw = (state: State, _blend: number, seconds: number): void => {
    for (const seat of seats) seat.draw(seconds);
    backdrop.draw(state, theme, host.reducedMotion || host.screen === 'title');
  };

  const show = (scene: Scene<Tetris>): void => {
    const people = peopleIn(scene);
    const isShared = people.length > 1;
    const isStacked = isShared && table.clientHeight > table.clientWidth;
    const isFacing = isStacked && host.device === 'touch' && host.screen !== 'replay';
    shown = scene;
    theme = themeOf(host.options);
    applyTheme(host.options);
    table.className = `table ${scene.state.mode} ${isShared ? 'shared' : ''} ${isStacked ? 'stacked' : ''}`;
    render(
      people.map((_, place) => html`<div data-seat=${place}></div>`),
      table,
    );
    stopAnimations(table);
    const roots = people.map((_, place) => part(table, `[data-seat="${place}"]`, HTMLElement));
    roots[1]?.classList.toggle('turned', isFacing);
    const company = companyIn(scene, host.text);
    seats = roots.map(
      (root, place) =>
        new SeatView(root, host, (people[place] ?? scene).state, {
          place: isShared ? place : undefined,
          company,
        }),
    );
    draw(scene.state, 0, 0);
  };

  const showAttack = (event: TetrisEvent, from: Element | undefined, to: Element | undefined): void => {
    if (event.type === 'attacked' && from && to) launchMissile(host.stage, from, to, event.rows);
  };

  const showAgain = (): void => shown && show(shown);
  const lifetime = new AbortController();
  onResize(table, showAgain, lifetime.signal);
  systemIsLight.addEventListener('change', showAgain, { signal: lifetime.signal });

  return {
    show,
    refresh: showAgain,
    draw,
    react(event, state) {
      const [first] = seats;
      const seat = event.type === 'opponent' ? undefined : seats.find((each) => each.state === state);
      if (!seat) {
        const own = event.type === 'opponent' ? event.event : event;
        first?.reactBeside(own);
        return showAttack(own, first?.own, first?.foe);
      }
      seat.react(event);
      showAttack(event, seat.foe ?? seats.find((other) => other !== seat)?.own, seat.own);
      if (event.type === 'feat') backdrop.surge(weightOf(event.feat));
    },
    settled: () => delay(PETRIFY_SECONDS * 1000 + 200),
    dispose() {
      lifetime.abort();
      render(nothing, host.stage);
    },
  };
}
