import { html, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import type { Attempt } from '@arcade/escape-lab-rules/content/log';
import { CODE_LENGTH } from '@arcade/escape-lab-rules/tuning';
import type { Visit } from '@arcade/escape-lab-rules/visit';
import type { Context } from '../context';

/** A mark belongs to a digit in a position, so it shows in every attempt that has the two together. */
export function attemptRow(
  { text: { protocol }, send }: Context,
  state: Visit,
  attempt: Attempt,
): TemplateResult {
  const cell = (vial: number, position: number): TemplateResult => {
    const mark = position * CODE_LENGTH + vial;
    const pencil = item(state.marks, mark);
    const digit = String(fitted(state.room, 'vials')[vial]);
    return html`<button
      data-mark=${pencil}
      aria-label="${protocol.facts.keypad(digit, position + 1)} ${protocol.marks[pencil]}"
      @click=${() => send({ mark })}
    >
      ${digit}
    </button>`;
  };
  return html`${attempt.vials.map(cell)}<span
      ><samp>${attempt.hits}</samp> <small>${protocol.inPlace}</small></span
    >`;
}
