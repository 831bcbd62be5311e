import { html, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import {
  awaitedPassword,
  canVisit,
  cardsHere,
  isDark,
  isFound,
  isOpen,
  type Chapter,
} from '@arcade/escape-lab-rules/chapter-state';
import { range } from '@arcade/escape-lab-rules/content/compose';
import { isKind, type Kind } from '@arcade/escape-lab-rules/content/devices';
import type { Seal } from '@arcade/escape-lab-rules/content/seals';
import { FURNITURE, isProp, propsOf, type Prop, type Site } from '@arcade/escape-lab-rules/content/sites';
import type { Text } from '../../text/en';
import { placeName } from '../../text/hint-sentences';
import greenhouse from '../art/greenhouse.svg?raw';
import lab from '../art/lab.svg?raw';
import observatory from '../art/observatory.svg?raw';
import type { Context } from '../context';
import { glyph } from '../glyphs';
import { useTool } from './pocket';

const BACKDROPS: Record<Site, string> = { lab, greenhouse, observatory };
const CABINETS = 4;

type Status = keyof Text['protocol']['statuses'];

const DOOR = html`<svg
  class="sprite"
  viewBox="-8 -8 116 186"
  preserveAspectRatio="xMidYMax"
  aria-hidden="true"
>
  <svg x="12" y="41" width="76" height="129" viewBox="12 41 76 129">
    <use href="#outside" />
    <g class="wing"><use href="#door-leaf" /></g>
    <g class="wing right"><use href="#door-leaf" transform="matrix(-1 0 0 1 100 0)" /></g>
  </svg>
  <use href="#door-frame" />
  <circle cx="50" cy="16" r="17" fill="url(#steel)" />
  <circle cx="50" cy="16" r="12" fill="#0b0e24" />
  <circle class="iris" cx="50" cy="16" r="6" />
</svg>`;

/** Each is defined in its site's picture. A lid is drawn apart, so that it can move. */
export function propSprite(prop: Prop, isOpened: boolean): TemplateResult {
  return html`<svg
    class="sprite"
    data-prop=${prop}
    style="--open:${Number(isOpened)}"
    viewBox="0 0 100 100"
    preserveAspectRatio="xMidYMax"
    aria-hidden="true"
  >
    <use href="#${prop}" />
    <use class="lid ${isOpened ? 'off' : ''}" href="#${prop}-lid" />
  </svg>`;
}

export function stationSprite(station: Kind | 'blank'): TemplateResult {
  if (station === 'core') return DOOR;
  return html`<svg class="sprite" viewBox="0 0 100 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
    ${svg`<use href="#cabinet" /><use href="#s-${station}" />`}
  </svg>`;
}

export function sealTag({ chapter }: Text, seal: Seal): TemplateResult {
  return html`<b class="seal"
    >${glyph(seal.glyph)}<span class="unseen">${chapter.glyphs[seal.glyph]}</span> = ${seal.digit}</b
  >`;
}

export function sealOf({ plan, room, solved }: Chapter, station: Kind): Seal | undefined {
  return solved.includes(station)
    ? room.core.seals[plan.stations.findIndex((each) => each === station)]
    : undefined;
}

function statusOf(state: Chapter, place: Kind | Prop): Status {
  if (isKind(place)) return state.solved.includes(place) ? 'done' : isOpen(state, place) ? 'open' : 'shut';
  const isEmptied =
    state.opened.includes(place) &&
    cardsHere(state).every((card) => card.at !== place || isFound(state, card)) &&
    state.plan.tools.every(({ tool, at }) => at !== place || state.taken.includes(tool));
  return isEmptied ? 'done' : 'fresh';
}

/** The room, with a button as large as each thing in it. Its layout has an upright form and a wide one. */
export function scene(context: Context, state: Chapter, site: Site): TemplateResult {
  const { text, send, host, posture } = context;
  const isInRoom = state.at === 'room' && !state.escaped && state.duo?.hasStarted !== false;

  const spot = (place: Kind | Prop, slot: string): TemplateResult => {
    const status = statusOf(state, place);
    const seal = isKind(place) ? sealOf(state, place) : undefined;
    const visit = (): void => {
      const { held } = posture;
      if (send({ go: place }) && held && isProp(place)) useTool(context, held);
    };
    const sealWords = seal ? `, ${item(text.chapter.glyphs, seal.glyph)} = ${seal.digit}` : '';
    return html`<button
      name=${place}
      class="spot ${slot} ${status} ${isKind(place) && awaitedPassword(state, place) ? 'awaiting' : ''}"
      aria-label="${placeName(text, place)}, ${text.protocol.statuses[status]}${sealWords}"
      ?disabled=${!canVisit(state, place)}
      @click=${visit}
    >
      ${isKind(place) ? stationSprite(place) : propSprite(place, state.opened.includes(place))}
      <span>${seal ? sealTag(text, seal) : placeName(text, place)}</span>
    </button>`;
  };

  const cabinet = (index: number): TemplateResult => {
    const station = state.plan.stations[index];
    return station
      ? spot(station, `cabinet${index}`)
      : html`<i class="spot cabinet${index}">${stationSprite('blank')}</i>`;
  };

  return html`<div class="set" ?data-dark=${isDark(state) && host.screen !== 'title'}>
    <div class="backdrop" aria-hidden="true" .innerHTML=${BACKDROPS[site]}></div>
    <div
      class="spots"
      role="group"
      tabindex="-1"
      aria-label=${text.chapter.sites[site].name}
      ?data-current=${isInRoom}
      ?inert=${!isInRoom}
    >
      ${range(CABINETS).map(cabinet)}
      ${propsOf(site).map((prop, index) => spot(prop, prop === FURNITURE[site].wall ? 'wall' : `thing${index}`))}
      ${spot('core', 'door')}
    </div>
    <i class="beacon"></i>
  </div>`;
}
