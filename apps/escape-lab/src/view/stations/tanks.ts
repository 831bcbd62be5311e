import { html, type TemplateResult } from '@arcade/shell';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import type { Visit } from '@arcade/escape-lab-rules/visit';
import type { Context } from '../context';
import { display, eraseKey } from '../devices';

export function tanks(context: Context, state: Visit): TemplateResult {
  const { text, send } = context;
  const specimens = fitted(state.room, 'specimens');
  return html`<div class="tanks">
      ${specimens.tanks.map(({ number, heat, mass }) => {
        const isChosen = state.typed.includes(String(number));
        return html`<button
          data-digit=${number}
          aria-pressed=${isChosen}
          @click=${() => send(isChosen ? { unpick: number } : { digit: number })}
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
