import { html, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { type Station, type Thing } from '@arcade/escape-lab-rules/content/room';
import { canShine } from '@arcade/escape-lab-rules/protocol';
import type { Protocol } from '@arcade/escape-lab-rules/protocol-state';
import { noteSentence, ruleSentence } from '../../text/sentences';
import type { Context } from '../context';
import { attemptRow } from '../stations/log';

/** Something to find, as it reads both where it lies and in the journal. */
export interface Find {
  station: Station;
  thing: Thing;
  name: string;
  content: unknown;
}

export function finds(context: Context, state: Protocol): Find[] {
  const { text } = context;
  const { protocol } = text;
  const { vials, cables, specimens, hidden } = state.room;
  return [
    {
      station: 'keypad',
      thing: 'shelf',
      name: protocol.vials,
      content: html`<samp>${vials.join(' ')}</samp>`,
    },
    { station: 'keypad', thing: 'terminal', name: protocol.log, content: log(context, state) },
    ...cables.clues.map((note, index): Find => ({
      station: 'cables',
      thing: item(hidden.notes, index),
      name: `${protocol.note} ${index + 1}`,
      content: noteSentence(text, note),
    })),
    {
      station: 'specimens',
      thing: hidden.badge,
      name: protocol.badge,
      content: html`<samp>${specimens.badge.join('')}</samp>`,
    },
    { station: 'specimens', thing: hidden.lamp, name: protocol.lamp, content: protocol.found },
    { station: 'specimens', thing: 'board', name: protocol.procedure, content: procedure(context, state) },
  ];
}

export function card({ name, content }: Pick<Find, 'name' | 'content'>): TemplateResult {
  return html`<div class="card"><b>${name}</b> ${content}</div>`;
}

function log(context: Context, state: Protocol): TemplateResult {
  return html`<ol class="log">
      ${state.room.keypad.clues.map((attempt) => html`<li>${attemptRow(context, state, attempt)}</li>`)}
    </ol>
    <i>${context.text.protocol.logKey}</i>`;
}

function procedure({ text, send }: Context, state: Protocol): TemplateResult {
  const { protocol } = text;
  const { rules, correction } = state.room.specimens;
  const uv = canShine(state)
    ? html`<button class="uv" @click=${() => send('shine')}>${protocol.shine}</button>`
    : nothing;
  return html`<i>${protocol.procedureKey}</i>
    ${
      state.hasShone
        ? nothing
        : html`<p><mark>${protocol.inked}</mark></p>
            ${uv}`
    }
    <ol>
      ${rules.map((rule, index) =>
        state.hasShone && index === correction.index
          ? html`<li><mark>${protocol.corrected} ${ruleSentence(text, correction.rule)}</mark></li>`
          : html`<li>${ruleSentence(text, rule)}</li>`,
      )}
    </ol>`;
}
