import { html, ICONS, nothing, tool, type TemplateResult } from '@arcade/shell';
import { keyed } from 'lit-html/directives/keyed.js';
import { isStation, type Station, type Thing } from '@arcade/escape-lab-rules/content/room';
import { canSubmit } from '@arcade/escape-lab-rules/protocol';
import { isOpen, type Protocol } from '@arcade/escape-lab-rules/protocol-state';
import { MISTAKE_SECONDS } from '@arcade/escape-lab-rules/tuning';
import type { Text } from '../../text/en';
import { cableBay } from '../cables';
import { circuitDiagram } from '../circuit';
import type { Context } from '../context';
import { display, eraseKey, keypad, shelf, submit, switchRow } from '../devices';
import { card, finds } from './clues';
import { closeUp } from './places';

const BURNT_DIAGRAM = html`<svg class="burnt" viewBox="0 0 88 128" fill="none" aria-hidden="true">
  <path
    d="M4 4h80v22l-14 8 2 14-20 4-6 18-16 2-4 26-12 6-2 22H4z"
    fill="#10306b"
    stroke="#e2672a"
    stroke-width="2"
  />
  <path
    d="M12 16h62M12 34h44M12 52h26M12 70h10"
    stroke="#7280b8"
    stroke-width="7"
    stroke-dasharray="5 3 60"
  />
  <path d="M80 22l-16 9 2 12-18 4-6 18-17 2-4 26-11 5-2 20" stroke="#100a12" stroke-width="9" opacity=".8" />
</svg>`;

export function protocolMessage({ protocol, lamp }: Text, state: Protocol): TemplateResult {
  const { at } = state;
  if (state.wrong) {
    const lamps = at === 'power' ? state.lamps.map((isLit, index) => `${index + 1} ${lamp(isLit)}`) : [];
    return html`<p class="bad">
      ${protocol.wrong(MISTAKE_SECONDS)} <span class="unseen">${lamps.join(', ')}</span>
    </p>`;
  }
  if (at === 'room') return html`<p>${protocol.story[state.solved.length] ?? protocol.ending}</p>`;
  return html`<p>${at === 'core' && !isOpen(state, at) ? protocol.coreShut : protocol.prompts[at]}</p>`;
}

/** The place that the player is standing at. */
export function placePanel(context: Context, state: Protocol): unknown {
  const { text, send } = context;
  const { at } = state;
  if (at === 'room') return nothing;
  const hasOwnSubmit = at === 'power' || at === 'cables' || at === 'specimens';
  return keyed(
    at,
    html`<section
      class="puzzle ${isStation(at) ? '' : 'thing'}"
      tabindex="-1"
      aria-labelledby="place"
      data-current=${at}
    >
      <header>
        ${tool(text.actions.back, ICONS.back, () => send({ go: 'room' }), 'room')}
        <h2 id="place">${text.protocol.places[at]}</h2>
        ${hasOwnSubmit ? submit(context, canSubmit(state, at), at === 'power' ? text.protocol.test : undefined) : nothing}
      </header>
      ${isStation(at) ? station(context, state, at) : thing(context, state, at)}
    </section>`,
  );
}

function thing(context: Context, state: Protocol, at: Thing): TemplateResult {
  return html`${at === 'shelf' ? shelf(context.text, state.room.vials.join('')) : closeUp(at)}
  ${finds(context, state)
    .filter((find) => find.thing === at)
    .map(card)}`;
}

function station(context: Context, state: Protocol, at: Station): TemplateResult {
  const { room } = state;
  if (!isOpen(state, at)) return closeUp(at);
  switch (at) {
    case 'power':
      return html`${circuitDiagram(context.text, room.power.clues, state.switches, state.lamps, false)}${switchRow(context, state.switches)}`;
    case 'cables':
      return html`<div class="split wiring">${BURNT_DIAGRAM}${cableBay(context, state.cables)}</div>`;
    case 'specimens':
      return tanks(context, state);
    default:
      return html`${at === 'core' ? closeUp(at) : nothing}${keypad(context, state, room[at].solution.length, canSubmit(state, at))}`;
  }
}

function tanks(context: Context, state: Protocol): TemplateResult {
  const { text, send } = context;
  const { specimens } = state.room;
  return html`<div class="tanks">
      ${specimens.tanks.map(({ number, heat, mass }) => {
        const isChosen = state.typed.includes(String(number));
        return html`<button
          data-digit=${number}
          aria-pressed=${isChosen}
          @click=${() => send({ digit: number })}
        >
          <svg viewBox="-60 -128 120 266" aria-hidden="true">
            <use href="#tank" />
            <use href="#organ${number - 1}" transform="scale(1.25)" />
          </svg>
          <b><span class="unseen">${text.protocol.tank}</span> ${number}</b> <span>${heat} °C</span>
          <span>${mass} kg</span>
        </button>`;
      })}
    </div>
    <div class="keypad flushes">${display(text, state, specimens.solution.length)}${eraseKey(context)}</div>`;
}
