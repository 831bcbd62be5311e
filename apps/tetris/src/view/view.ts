import { delay, onResize, part, render, type Host, type View } from '@arcade/shell';
import { isDifficult } from '../rules/scoring';
import type { State } from '../rules/rules';
import type { Tetris } from '../types';
import { Blocks } from './blocks';
import { callOut } from './call-outs';
import { Hud } from './hud';
import { layoutFor } from './layout';
import { markup } from './markup';
import { applyTheme, systemIsLight, themeOf } from './theme';
import { PETRIFY_SECONDS, WellView } from './well-view';

const JOLT = { translate: ['0 0', '0 1.2%', '0 0'], offset: [0, 0.25, 1] };

export function createView(host: Host<Tetris>): View<Tetris> {
  render(markup(host), host.stage);
  const table = part(host.stage, '.table', HTMLElement);
  let shown: { state: State; well: WellView; hud: Hud } | undefined;

  const draw = ({ player }: State, _blend: number, seconds: number): void => {
    shown?.well.draw(player, seconds);
    shown?.hud.draw(player);
  };

  const show = (state: State): void => {
    const { options } = host;
    const hasButtons = options.touchButtons && host.device === 'touch';
    const { isWide, cell, previewCell } = layoutFor(table.clientWidth, table.clientHeight, hasButtons);
    const blocksOf = (size: number): Blocks => new Blocks(size, themeOf(options), options.patterns);
    applyTheme(options);
    render(markup(host), host.stage);
    for (const animation of table.getAnimations({ subtree: true })) animation.cancel();
    table.classList.toggle('wide', isWide);
    table.classList.toggle('has-buttons', hasButtons);
    table.style.cssText = `--cell: ${cell / devicePixelRatio}px; --preview: ${previewCell / devicePixelRatio}px`;
    const well = new WellView(part(table, '.well', HTMLElement), {
      blocks: blocksOf(cell),
      hasGhost: options.ghost,
      isCalm: host.reducedMotion,
    });
    shown = { state, well, hud: new Hud(table, blocksOf(previewCell)) };
    draw(state, 0, 0);
  };

  const showAgain = (): void => shown && show(shown.state);
  onResize(table, showAgain);
  systemIsLight.addEventListener('change', showAgain);

  return {
    show,
    draw,
    react(event) {
      shown?.well.react(event);
      callOut(table, event, host);
      if (event.type === 'lock') host.vibrate(8);
      if (event.type === 'topOut') host.vibrate(150);
      const isBig = event.type === 'topOut' || (event.type === 'feat' && isDifficult(event.feat));
      if (isBig && !host.reducedMotion) part(table, '.well', HTMLElement).animate(JOLT, 260);
    },
    settled: () => delay(PETRIFY_SECONDS * 1000 + 200),
  };
}
