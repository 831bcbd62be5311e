import {
  comparison,
  figures,
  html,
  nothing,
  svg,
  type Host,
  type Panels,
  type TemplateResult,
} from '@arcade/shell';
import { formatDecimal, otherSeatsOf, type Save } from '@arcade/sim';
import { outcomeOf } from '@arcade/tetris-rules/modes';
import { levelOf } from '@arcade/tetris-rules/player';
import { rivalAt, RIVALS } from '@arcade/tetris-rules/rivals';
import { stretchesOf } from '@arcade/tetris-rules/samples';
import type { State } from '@arcade/tetris-rules/state';
import { VERSUS_POINTS } from '@arcade/tetris-rules/tuning';
import { chosenRung } from '../ladder';
import type { Tetris } from '../types';
import { attackPerMinute, PACE_FIGURES, paceOf, raceOf } from '../view/figures';
import { portraitOf } from '../view/portraits';

const CHART = { width: 300, height: 44, points: 40 };

export function summary({ mode, player, bout, rung, lesson }: State, text: Tetris['text']): string {
  const lines = text.lineCount(player.lines);
  if (lesson) return text.step(lesson.step + 1);
  if (bout) return rung ? text.rivals[rivalAt(rung).id].name : `${bout.wins} – ${bout.losses}`;
  return mode === 'classic' ? `${text.level} ${levelOf(player)} · ${lines}` : lines;
}

export function heading({ text }: Host<Tetris>, { state: { bout, rung } }: Save<Tetris>): string | undefined {
  if (!bout) return undefined;
  if (rung) return (bout.wins > 0 ? text.rivalBeaten : text.rivalWins)(text.rivals[rivalAt(rung).id].name);
  return bout.wins === bout.losses ? text.draw : text.playerWins(bout.wins > bout.losses ? 1 : 2);
}

export function verdict({ text }: Host<Tetris>, state: State): string | undefined {
  const { mode, opponent, rung, lesson } = state;
  const { won = false, score = 0 } = outcomeOf(state) ?? {};
  const speed = score % VERSUS_POINTS;
  if (lesson) return text.lessonDone;
  if (rung) return won ? text.botLoses(score - speed, speed) : text.rivals[rivalAt(rung).id].tip;
  if (opponent) return won ? text.botLoses(score - speed, speed) : text.botWins;
  if (mode === 'duel') return undefined;
  if (mode !== 'sprint' && mode !== 'dig') return summary(state, text);
  const { left, goal } = raceOf(state);
  return won ? undefined : text.fellShort(goal - left, goal);
}

/** A lesson leads to the ladder, and a win there to the next rival, if that one is open. */
export const onward: Panels<Tetris>['onward'] = (host, { state, recording }) => {
  const { text, options, awards } = host;
  const next = state.lesson ? chosenRung(options, awards) : (state.rung ?? Infinity) + 1;
  if (!recording.result?.won || next > chosenRung({ ...options, rung: RIVALS.length }, awards))
    return undefined;
  return {
    label: text.face(text.rivals[rivalAt(next).id].name),
    go() {
      host.setOptions({ rung: next });
      host.begin({ mode: 'ladder' });
    },
  };
};

export function results(host: Host<Tetris>, run: Save<Tetris>): TemplateResult | undefined {
  const { text, language } = host;
  const { state } = run;
  const other = otherSeatsOf(run)[0]?.state;
  if (state.lesson) return undefined;
  if (other) return headToHead(host, state, other);
  const pace = paceOf(state, language);
  const attack = state.opponent
    ? [[text.attackPerMinute, attackPerMinute(state.player, state.ticks)] as const]
    : [];
  return html`${figures([...PACE_FIGURES.map((name) => [text.pace[name], pace[name]] as const), ...attack])}
  ${state.samples.length > 1 ? chart(host, state) : nothing}`;
}

function headToHead({ text, language }: Host<Tetris>, ...sides: [State, State]): TemplateResult {
  const rival = sides[0].rung && rivalAt(sides[0].rung).id;
  const names = rival
    ? [text.you, html`${portraitOf(rival)}${text.rivals[rival].name}`]
    : [1, 2].map(text.player);
  const rounds = [text.rounds, ({ bout }: State) => html`<b class="final">${bout?.wins}</b>`] as const;
  return comparison(
    sides.map((side, place) => [names[place], side] as const),
    [
      ...(rival ? [] : [rounds]),
      [text.attackPerMinute, ({ player, ticks }) => attackPerMinute(player, ticks)],
      [text.pace.pps, (side) => paceOf(side, language).pps],
    ],
  );
}

/** Pieces a second as a line, over finesse faults as bars. */
function chart({ text, language }: Host<Tetris>, state: State): TemplateResult {
  const stretches = stretchesOf(state, CHART.points);
  const peak = Math.max(...stretches.map(({ piecesPerSecond }) => piecesPerSecond));
  const mostFaults = Math.max(5, ...stretches.map(({ faults }) => faults));
  const x = (index: number): number => ((index + 0.5) * CHART.width) / stretches.length;
  const y = (share: number): number => CHART.height - (share || 0) * (CHART.height - 6);
  return html`<svg class="chart" viewBox="0 0 ${CHART.width} ${CHART.height}" aria-hidden="true">
      ${stretches.map(({ faults }, index) => svg`<path d="M${x(index)} ${CHART.height}V${y(faults / mostFaults / 2)}" />`)}
      <polyline
        points=${stretches.map(({ piecesPerSecond }, index) => `${x(index)},${y(piecesPerSecond / peak)}`).join(' ')}
      />
    </svg>
    <small class="soft">${text.chart(formatDecimal(peak, language))}</small>`;
}
