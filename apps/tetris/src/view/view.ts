import {
  animate,
  delay,
  nothing,
  onResize,
  part,
  render,
  stopAnimations,
  type Host,
  type Presenter,
} from '@arcade/shell';
import { isDifficult } from '@arcade/tetris-rules/scoring';
import type { State } from '@arcade/tetris-rules/state';
import type { Tetris } from '../types';
import { Blocks } from './blocks';
import { callOut } from './call-outs';
import { Hud } from './hud';
import { layoutFor } from './layout';
import { markup } from './markup';
import { applyTheme, systemIsLight, themeOf } from './theme';
import { PETRIFY_SECONDS, WellView } from './well-view';

const JOLT = { translate: ['0 0', '0 1.2%', '0 0'], offset: [0, 0.25, 1] };

export function createView(host: Host<Tetris>): Presenter<Tetris> {
  render(markup(host, host.mode), host.stage);
  const table = part(host.stage, '.table', HTMLElement);
  const [own, other] = [part(table, '.own', HTMLElement), part(table, '.other', HTMLElement)];
  let shown: { state: State; well: WellView; opponent: WellView | null; hud: Hud } | undefined;

  const draw = (state: State, _blend: number, seconds: number): void => {
    shown?.well.draw(state.player, seconds);
    if (state.opponent) shown?.opponent?.draw(state.opponent.player, seconds);
    shown?.hud.draw(state);
  };

  const show = (state: State): void => {
    const { options, reducedMotion: isCalm } = host;
    const hasButtons = options.touchButtons && host.device === 'touch' && host.screen !== 'replay';
    const { isWide, cell, previewCell, opponentCell } = layoutFor(
      table.clientWidth,
      table.clientHeight,
      hasButtons,
      state.opponent !== null,
    );
    const blocksOf = (size: number): Blocks => new Blocks(size, themeOf(options), options.patterns);
    const pixels = (size: number): string => `${size / devicePixelRatio}px`;
    applyTheme(options);
    render(markup(host, state.mode), host.stage);
    stopAnimations(table);
    table.className = `table ${state.mode} ${isWide ? 'wide' : ''} ${hasButtons ? 'has-buttons' : ''}`;
    table.style.cssText = `--cell: ${pixels(cell)}; --preview: ${pixels(previewCell)}; --opponent: ${pixels(opponentCell)}`;
    shown = {
      state,
      well: new WellView(own, {
        blocks: blocksOf(cell),
        hasGhost: options.ghost,
        hasHint: state.mode === 'zen' && options.hint,
        isCalm,
      }),
      opponent:
        state.opponent &&
        new WellView(other, { blocks: blocksOf(opponentCell), hasGhost: false, hasHint: false, isCalm }),
      hud: new Hud(table, blocksOf(previewCell), host.language),
    };
    draw(state, 0, 0);
  };

  const showAgain = (): void => shown && show(shown.state);
  const lifetime = new AbortController();
  onResize(table, showAgain, lifetime.signal);
  systemIsLight.addEventListener('change', showAgain, { signal: lifetime.signal });

  return {
    show: ({ state }) => show(state),
    refresh: showAgain,
    draw,
    react(event, state) {
      if (event.type === 'opponent') return shown?.opponent?.react(event.event);
      shown?.well.react(event);
      callOut(table, event, state, host);
      if (event.type === 'lock') host.vibrate(8);
      if (event.type === 'topOut') host.vibrate(150);
      const isBig =
        event.type === 'topOut' ||
        event.type === 'garbage' ||
        (event.type === 'feat' && isDifficult(event.feat));
      if (isBig) animate(own, JOLT, 260);
    },
    settled: () => delay(PETRIFY_SECONDS * 1000 + 200),
    dispose() {
      lifetime.abort();
      render(nothing, host.stage);
    },
  };
}
