import { html, nothing, type TemplateResult } from '@arcade/shell';
import { isStation, type Station, type Thing } from '@arcade/escape-lab-rules/content/room';
import { isOpen, type Protocol } from '@arcade/escape-lab-rules/protocol-state';
import { canSubmit } from '@arcade/escape-lab-rules/visit';
import type { Text } from '../../text/en';
import { cableBay } from '../cables';
import { circuitDiagram } from '../circuit';
import type { Context } from '../context';
import { keypad, shelf, submit, switchRow } from '../devices';
import { placePanel, wrongMessage } from '../place-panel';
import { tanks } from '../stations/tanks';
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

export function protocolMessage(text: Text, state: Protocol): TemplateResult {
  const { protocol } = text;
  const { at } = state;
  if (state.wrong) return wrongMessage(text, state);
  if (at === 'room') return html`<p>${protocol.story[state.solved.length] ?? protocol.ending}</p>`;
  return html`<p>${at === 'core' && !isOpen(state, at) ? protocol.coreShut : protocol.prompts[at]}</p>`;
}

export function protocolPanel(context: Context, state: Protocol): unknown {
  const { at } = state;
  if (at === 'room') return nothing;
  if (!isStation(at)) return placePanel(context, state, { kind: 'thing', body: thing(context, state, at) });
  const label = at === 'power' ? context.text.protocol.test : undefined;
  const action = at === 'keypad' || at === 'core' ? undefined : submit(context, canSubmit(state, at), label);
  return placePanel(context, state, { kind: '', action, body: station(context, state, at) });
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
      return html`<div class="split wiring">${BURNT_DIAGRAM}${cableBay(context, state.cables, true)}</div>`;
    case 'specimens':
      return tanks(context, state);
    default:
      return html`${at === 'core' ? closeUp(at) : nothing}${keypad(context, state, room[at].solution.length, canSubmit(state, at))}`;
  }
}
