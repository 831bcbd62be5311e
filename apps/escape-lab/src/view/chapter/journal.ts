import { html, nothing, type TemplateResult } from '@arcade/shell';
import {
  cardsHere,
  isDark,
  isFound,
  isOpen,
  stationsOf,
  type Chapter,
} from '@arcade/escape-lab-rules/chapter-state';
import { fitted, isKind, type Kind } from '@arcade/escape-lab-rules/content/devices';
import type { Card } from '@arcade/escape-lab-rules/content/plan';
import { isProp } from '@arcade/escape-lab-rules/content/sites';
import { placeName } from '../../text/hint-sentences';
import type { Context } from '../context';
import { spoken } from '../glyphs';
import { absentCards, cardView } from './cards';
import { groupedCode } from './duo';
import { passwordsEarned } from './passwords';
import { sealOf, sealTag } from './scene';

/** Headings take the focus, which is how arrows and pads scroll the journal. */
const section = (heading: string, body: unknown, kind = ''): TemplateResult =>
  html`<section class=${kind}>
    <h3 tabindex="0">${heading}</h3>
    ${body}
  </section>`;

/** Cards that lie in this room, under the names of their stations. */
function grouped(context: Context, state: Chapter, cards: Card[]): TemplateResult[] {
  const { text } = context;
  return [...new Set(cards.map(({ station }) => station))].map((station) => {
    const name = placeName(text, station);
    const own = cards
      .filter((card) => card.station === station)
      .map((card) => cardView(context, state, card));
    return state.duo ? section(text.chapter.duo.theirs(name), own, 'theirs') : section(name, own);
  });
}

function page(context: Context, state: Chapter, station: Kind): TemplateResult {
  const { text } = context;
  const { protocol, chapter } = text;
  const cards = state.plan.cards.filter((card) => card.station === station);
  // A model that has been found is on the oscilloscope itself.
  const found = cards.filter((card) => isFound(state, card) && station !== 'wave');
  const seals = state.plan.stations
    .flatMap((each) => sealOf(state, each) ?? [])
    .map((seal) => sealTag(text, seal));
  const line = (name: string, content: unknown): TemplateResult =>
    html`<div class="card"><b>${name}</b> ${content}</div>`;
  const legends: Partial<Record<Kind, string>> = {
    power: protocol.legend.join(' '),
    keypad: protocol.logKey,
    wave: chapter.knobKey,
  };
  const isInHand = state.at === station && !context.posture.isReading;
  const absent = cards.filter((card) => !isFound(state, card));
  const body = [
    station === 'core' && seals.length > 0 ? line(chapter.seals, seals) : nothing,
    station === 'keypad'
      ? line(protocol.vials, html`<samp>${fitted(state.room, 'vials').join(' ')}</samp>`)
      : nothing,
    absentCards(context, absent),
    found.map((card) => cardView(context, state, card)),
    isInHand && legends[station] ? html`<p class="card"><i>${legends[station]}</i></p>` : nothing,
  ];
  return section(placeName(text, station), body, isInHand ? 'in-hand' : '');
}

/** All that this wing has to say to the other. */
function forPartner(context: Context, state: Chapter): unknown {
  const { text } = context;
  const { duo } = text.chapter;
  if (!state.duo) return nothing;
  // A password shows that the partner has solved the station before it, whose cards then go to the back.
  const theirStations = [...new Set(cardsHere(state).map(({ station }) => station))];
  const { unlocked } = state.duo;
  const isSpent = ({ station }: Card): number =>
    Number(unlocked.some((each) => stationsOf(state).indexOf(each) === theirStations.indexOf(station) + 1));
  const found = cardsHere(state)
    .filter((card) => isFound(state, card))
    .sort((a, b) => isSpent(a) - isSpent(b));
  const hidden = cardsHere(state).length - found.length;
  const notes = [
    ...passwordsEarned(state).map(
      ({ number, glyphs }) =>
        html`<div class="card"><b>${duo.password} ${number}</b> ${spoken(text, glyphs)}</div>`,
    ),
    ...(hidden > 0 ? [html`<p class="card"><i>${duo.stillHidden(hidden)}</i></p>`] : []),
  ];
  return [
    notes.length > 0 ? section(duo.forPartner, notes, 'theirs') : nothing,
    grouped(context, state, found),
    html`<p class="card">
      <i>${duo.code} <span translate="no">${groupedCode(state.duo.code)}</span></i>
    </p>`,
  ];
}

/** What bears on the place in front of the player or, with the journal open, all that has been found. */
export function journal(context: Context, state: Chapter): TemplateResult {
  const { at, duo } = state;
  const { isReading } = context.posture;
  const pages = (): unknown[] => {
    if (!isReading && isProp(at)) {
      const here = cardsHere(state).filter((card) => card.at === at && isFound(state, card));
      return grouped(context, state, here);
    }
    const inHand = !isReading && isKind(at) && isOpen(state, at) ? at : undefined;
    if (duo) return [inHand ? page(context, state, inHand) : nothing, forPartner(context, state)];
    const pending = stationsOf(state).filter((each) => !state.solved.includes(each));
    return (inHand ? [inHand] : pending.slice(0, isDark(state) ? 1 : undefined)).map((each) =>
      page(context, state, each),
    );
  };
  const shown = pages();
  return html`<aside
    class="journal ${shown.length === 0 ? 'blank' : ''}"
    aria-label=${context.text.protocol.journal}
  >
    ${shown}
  </aside>`;
}
