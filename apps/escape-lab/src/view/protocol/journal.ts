import { html, type TemplateResult } from '@arcade/shell';
import { STATIONS, type Station } from '@arcade/escape-lab-rules/content/room';
import { offeredHint, stationInHand } from '@arcade/escape-lab-rules/protocol-hints';
import { isOpen, type Protocol } from '@arcade/escape-lab-rules/protocol-state';
import { MISTAKE_SECONDS } from '@arcade/escape-lab-rules/tuning';
import { answerParts } from '../../text/hint-sentences';
import { lineSentence, ruleSentence } from '../../text/sentences';
import type { Context } from '../context';
import { hintCounter } from '../hints';
import { card, finds } from './clues';

/**
 * The station in front of the player comes first, then those still open, then the answers so far.
 * Headings take the focus, which is how arrows and pads scroll the journal.
 */
export function journal(context: Context, state: Protocol): TemplateResult {
  const { protocol } = context.text;
  const open = STATIONS.filter((station) => isOpen(state, station));
  const answered = STATIONS.filter((station) => station !== 'power' && state.solved.includes(station));
  const order = [
    ...open.filter((each) => each === state.at),
    ...open.filter((each) => each !== state.at),
    ...answered,
  ];
  return html`<aside class="journal" aria-label=${protocol.journal}>
    ${hints(context, state)}
    ${order.map(
      (station) =>
        html`<h3 tabindex="0">${protocol.places[station]}</h3>
          ${page(context, state, station)}`,
    )}
    <p class="unseen" role="status">
      ${state.hasShone ? `${protocol.corrected} ${ruleSentence(context.text, state.room.specimens.correction.rule)}` : ''}
    </p>
  </aside>`;
}

function page(context: Context, state: Protocol, station: Station): unknown {
  const { text } = context;
  const { room } = state;
  const list = (lines: string[], kind = ''): TemplateResult =>
    html`<ol class=${kind}>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ol>`;
  if (state.solved.includes(station)) return list(answerParts(text, room, station), 'answer');
  if (station === 'power')
    return [...text.protocol.legend, text.protocol.warning(MISTAKE_SECONDS)].map(
      (line) => html`<p>${line}</p>`,
    );
  if (station === 'core') return list(room.core.lines.map((line) => lineSentence(text, line)));
  return finds(context, state)
    .filter((find) => find.station === station)
    .map((find) =>
      card(
        state.seen.includes(find.thing) ? find : { ...find, content: html`<i>${text.protocol.missing}</i>` },
      ),
    );
}

function hints(context: Context, state: Protocol): TemplateResult {
  const { protocol } = context.text;
  const station = stationInHand(state);
  return html`<details>
    <summary>
      <b>${protocol.journal}</b><span>${protocol.hints}<i> · ${protocol.places[station]}</i></span>
    </summary>
    ${hintCounter(context, state, station, (tier) => offeredHint(state, tier))}
  </details>`;
}
