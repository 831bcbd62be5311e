import { html, nothing, type TemplateResult } from '@arcade/shell';
import { isStation, STATIONS, THINGS, type Station, type Thing } from '@arcade/escape-lab-rules/content/room';
import { canVisit } from '@arcade/escape-lab-rules/protocol';
import { isOpen, type Protocol } from '@arcade/escape-lab-rules/protocol-state';
import type { Text } from '../../text/en';
import type { Context } from '../context';

/** The middle of each place in `art/room.svg`, which is 1200 by 800. */
const CENTRES: Record<Station | Thing, [x: number, y: number]> = {
  power: [120, 230],
  keypad: [788, 410],
  cables: [335, 225],
  specimens: [1040, 480],
  core: [600, 130],
  locker: [105, 500],
  toolbox: [215, 715],
  android: [980, 700],
  shelf: [858, 200],
  terminal: [340, 480],
  board: [1090, 195],
};

function statusOf(state: Protocol, place: Station | Thing): keyof Text['protocol']['statuses'] {
  if (!isStation(place)) return state.seen.includes(place) ? 'done' : 'fresh';
  if (state.solved.includes(place)) return 'done';
  return isOpen(state, place) ? 'open' : 'shut';
}

/** A labelled button over everything that there is to inspect. */
export function signposts({ text: { protocol }, send }: Context, state: Protocol): unknown {
  if (state.at !== 'room' || state.escaped) return nothing;
  const places = state.solved.length === 0 ? (['power'] as const) : [...THINGS, ...STATIONS];
  return html`<div
    class="signposts"
    role="group"
    tabindex="-1"
    aria-label=${protocol.places.room}
    data-current
  >
    ${places.map((place) => {
      const [x, y] = CENTRES[place];
      const status = statusOf(state, place);
      return html`<button
        name=${place}
        class=${status}
        style="left:${x / 12}%;top:${y / 8}%"
        aria-label="${protocol.places[place]}, ${protocol.statuses[status]}"
        ?disabled=${!canVisit(state, place)}
        @click=${() => send({ go: place })}
      >
        <span>${protocol.places[place]}</span>
      </button>`;
    })}
  </div>`;
}

export function closeUp(place: Station | Thing): TemplateResult {
  const [x, y] = CENTRES[place];
  return html`<svg
    class="close-up"
    viewBox="${x - 200} ${y - 100} 400 200"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <use href="#furnished" />
    <use href="#lights" />
  </svg>`;
}
