import { choice, html, nothing, primary, type Host, type Panels, type TemplateResult } from '@arcade/shell';
import { formatClock, type Recording } from '@arcade/sim';
import { reasonFor } from '@arcade/tetris-rules/coach/reason';
import { TICKS_PER_SECOND } from '@arcade/tetris-rules/tuning';
import { signal, type Signal } from '@preact/signals-core';
import { adviceOn, type Advice } from '../thinking/advice';
import type { Tetris } from '../types';
import { diagram } from './diagram';

interface Review {
  /** For each person. Absent until the coach has finished. */
  advice: Signal<Advice[][] | undefined>;
  shown: Signal<{ seat: number; mark: number }>;
}

const reviews = new WeakMap<Recording<Tetris>, Review>();

/** Starts the coach the first time that a run's page is opened. */
function reviewOf(recording: Recording<Tetris>): Review {
  const known = reviews.get(recording);
  if (known) return known;
  const isDuel = recording.setup.mode === 'duel' && recording.others !== undefined;
  // A duel's review opens on whoever lost.
  const review: Review = {
    advice: signal(undefined),
    shown: signal({ seat: isDuel && recording.result?.won ? 1 : 0, mark: 0 }),
  };
  const people = isDuel ? [recording, ...(recording.others ?? [])] : [recording];
  void Promise.all(people.map(adviceOn)).then((advice) => (review.advice.value = advice));
  reviews.set(recording, review);
  return review;
}

export const reviewPage: Panels<Tetris>['resultPage'] = (host, { state, recording }) =>
  state.lesson ? undefined : { name: host.text.review.name, content: () => content(host, recording) };

function content(host: Host<Tetris>, recording: Recording<Tetris>): TemplateResult {
  const { review: text, player } = host.text;
  const {
    advice: { value: all },
    shown,
  } = reviewOf(recording);
  if (!all) return html`<p class="soft" role="status">${text.thinking}</p>`;
  const { seat, mark } = shown.value;
  const marks = all[seat] ?? [];
  const advice = marks[mark];
  const seats = all.map((_, index) => [index, player(index + 1)] as const);
  const times = marks.map(
    ({ turn }, index) =>
      [index, `${index + 1} · ${formatClock(turn.moment.ticks / TICKS_PER_SECOND)}`] as const,
  );
  return html`${seats.length > 1 ? choice(text.whose, seats, seat, (seat) => (shown.value = { seat, mark: 0 })) : nothing}
  ${
    advice
      ? html`${choice(text.marks, times, mark, (mark) => (shown.value = { seat, mark }))}
          ${explanation(host, advice)}
          ${primary(text.takeOver, () => host.takeOver(recording, advice.turn.moment), 'take-over')}
          <p class="soft">${text.unranked}</p>`
      : html`<p role="status">${text.clean}</p>`
  }`;
}

function explanation({ text: { review: text } }: Host<Tetris>, { turn, better }: Advice): TemplateResult {
  const needsHold = better.piece.kind !== turn.position.pieces[0];
  const pieces = [turn.played.piece, better.piece];
  return html`<div class="row diagrams">
      <figure>
        ${diagram(turn.well, turn.played.piece, pieces)}
        <figcaption>${text.played}</figcaption>
      </figure>
      <figure class="better">
        ${diagram(turn.well, better.piece, pieces)}
        <figcaption>${needsHold ? text.betterHeld : text.better}</figcaption>
      </figure>
    </div>
    <p class="stakes" role="status">${text.reasons[reasonFor(turn, better)]}</p>`;
}
