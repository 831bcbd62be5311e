import { html, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { type Station, type Thing } from '@arcade/escape-lab-rules/content/room';
import { canShine } from '@arcade/escape-lab-rules/protocol';
import type { Protocol } from '@arcade/escape-lab-rules/protocol-state';
import { CODE_LENGTH } from '@arcade/escape-lab-rules/tuning';
import { noteSentence, ruleSentence } from '../../text/sentences';
import type { Context } from '../context';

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

/** A mark belongs to a digit in a position, so it shows in every attempt that has the two together. */
function log({ text: { protocol }, send }: Context, state: Protocol): TemplateResult {
  const { room } = state;
  const cell = (vial: number, position: number): TemplateResult => {
    const mark = position * CODE_LENGTH + vial;
    const pencil = item(state.marks, mark);
    const digit = String(room.vials[vial]);
    return html`<button
      data-mark=${pencil}
      aria-label="${protocol.facts.keypad(digit, position + 1)} ${protocol.marks[pencil]}"
      @click=${() => send({ mark })}
    >
      ${digit}
    </button>`;
  };
  return html`<ol class="log">
      ${room.keypad.clues.map(
        ({ vials, hits }) =>
          html`<li>
            ${vials.map(cell)}<span><samp>${hits}</samp> <small>${protocol.inPlace}</small></span>
          </li>`,
      )}
    </ol>
    <i>${protocol.logKey}</i>`;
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
