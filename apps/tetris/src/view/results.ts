import { formatDecimal } from '@arcade/sim';
import { figures, html, svg, type Host, type TemplateResult } from '@arcade/shell';
import { outcomeOf } from '@arcade/tetris-rules/modes';
import { levelOf } from '@arcade/tetris-rules/player';
import { sampleTicksAt } from '@arcade/tetris-rules/samples';
import type { State } from '@arcade/tetris-rules/state';
import { TICKS_PER_SECOND, VERSUS_POINTS } from '@arcade/tetris-rules/tuning';
import type { Tetris } from '../types';
import { PACE_FIGURES, paceOf, raceOf } from './figures';

const CHART = { width: 300, height: 56, points: 40 };

export function summary({ mode, player }: State, text: Tetris['text']): string {
  const lines = text.lineCount(player.lines);
  return mode === 'classic' ? `${text.level} ${levelOf(player)} · ${lines}` : lines;
}

export function verdict({ text }: Host<Tetris>, state: State): string | undefined {
  const { mode, opponent } = state;
  const { won = false, score = 0 } = outcomeOf(state) ?? {};
  if (opponent && !won) return text.botWins;
  if (opponent) return text.botLoses(opponent.strength * VERSUS_POINTS, score % VERSUS_POINTS);
  if (mode !== 'sprint' && mode !== 'dig') return summary(state, text);
  const { left, goal } = raceOf(state);
  return won ? undefined : text.fellShort(goal - left, goal);
}

export function results(host: Host<Tetris>, { state }: { state: State }): TemplateResult {
  const pace = paceOf(state, host.language);
  return html`${figures(PACE_FIGURES.map((name) => [host.text.pace[name], pace[name]]))}
  ${state.samples.length > 1 ? chart(host, state) : ''}`;
}

/** Pieces a second as a line, over finesse faults as bars. */
function chart({ text, language }: Host<Tetris>, { samples, ticks }: State): TemplateResult {
  const stride = Math.ceil(samples.length / CHART.points);
  const kept = samples.filter((_, index) => (index + 1) % stride === 0);
  const gains = (column: 0 | 1): number[] =>
    kept.map((sample, index) => Math.max(0, sample[column] - (kept[index - 1]?.[column] ?? 0)));
  const [pieces, faults] = [gains(0), gains(1)];
  const most = Math.max(1, ...pieces);
  const x = (index: number): number => ((index + 0.5) * CHART.width) / kept.length;
  const y = (count: number): number => CHART.height - (count / most) * (CHART.height - 20);
  const peak = formatDecimal((most * TICKS_PER_SECOND) / (sampleTicksAt(ticks) * stride), language, 1);
  return html`<svg
    class="chart"
    viewBox="0 0 ${CHART.width} ${CHART.height}"
    role="img"
    aria-label=${text.chart(peak)}
  >
    ${faults.map((count, index) => svg`<path d="M${x(index)} ${CHART.height}V${y(count)}" />`)}
    <polyline points=${pieces.map((count, index) => `${x(index)},${y(count)}`).join(' ')} />
    <text x="4" y="11">${text.chart(peak)}</text>
  </svg>`;
}
