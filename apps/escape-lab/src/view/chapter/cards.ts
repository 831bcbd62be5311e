import { html, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import type { Chapter } from '@arcade/escape-lab-rules/chapter-state';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import { BADGE, PROCEDURE, type Card } from '@arcade/escape-lab-rules/content/plan';
import type { Sum } from '@arcade/escape-lab-rules/content/seals';
import type { Text } from '../../text/en';
import {
  bearingSentence,
  letter,
  listed,
  noteSentence,
  ruleSentence,
  sumWords,
  weighingSentence,
} from '../../text/sentences';
import { formula } from '../circuit';
import type { Context } from '../context';
import { glyph } from '../glyphs';
import { attemptRow } from '../stations/log';
import { balance } from '../stations/scales';
import { scope } from '../stations/wave';

/** The override that is written on this room's wall. In a wing, it is the partner's. */
export function sumsHere({ room, duo }: Chapter): Sum[] {
  return duo?.link.sums ?? room.core.clues;
}

export function sumPicture({ plus, minus }: Sum): TemplateResult {
  return html`<span class="sum" aria-hidden="true"
    >${plus.map((each, nth) => [nth > 0 ? '+' : '', glyph(each)])}${minus.map((each) => ['−', glyph(each)])}</span
  >`;
}

export function cardName({ chapter, protocol }: Text, { station, index }: Card): string {
  if (station === 'specimens') return item([protocol.procedure, protocol.badge, chapter.correction], index);
  if (station === 'pipes' || station === 'wave') return chapter.cards[station];
  return `${chapter.cards[station]}\u00a0${station === 'mirrors' ? letter(index) : index + 1}`;
}

function correction(text: Text, { room }: Chapter): string {
  const { index, rule } = fitted(room, 'specimens').correction;
  return `${text.chapter.instead(index + 1)} ${ruleSentence(text, rule)}`;
}

/** What a card in UV ink says. */
export function cardWords(text: Text, state: Chapter, card: Card): string {
  const words =
    card.station === 'core' ? sumWords(text, item(sumsHere(state), card.index)) : correction(text, state);
  return `${cardName(text, card)}, ${words}`;
}

function content(context: Context, state: Chapter, { station, index }: Card): unknown {
  const { text } = context;
  const { room } = state;
  switch (station) {
    case 'power':
      return html`<samp>${formula(text, item(fitted(room, station).clues, index))}</samp>`;
    case 'keypad':
      return html`<div class="log">
        ${attemptRow(context, state, item(fitted(room, station).clues, index))}
      </div>`;
    case 'cables':
      return noteSentence(text, item(fitted(room, station).clues, index));
    case 'pipes':
      return text.chapter.outlets(
        listed(
          text,
          fitted(room, station).outlets.map((port) => String(port + 1)),
        ),
      );
    case 'mirrors':
      return text.chapter.mustLeave(item(fitted(room, station).clues, index).to + 1);
    case 'wave':
      return scope(text, fitted(room, station).trace);
    case 'scales': {
      const { glyphs, clues } = fitted(room, station);
      return [balance(glyphs, item(clues, index)), weighingSentence(text, glyphs, item(clues, index))];
    }
    case 'wheel': {
      const { rings, clues } = fitted(room, station);
      const bearing = item(clues, index);
      const spots = bearing.from ? [bearing.spot, bearing.from] : [bearing.spot];
      return [
        ...spots.map(([ring, place]) => glyph(item(item(rings, ring), place))),
        ' ',
        bearingSentence(text, rings, bearing),
      ];
    }
    case 'core':
      return html`${sumPicture(item(sumsHere(state), index))}
        <i>${sumWords(text, item(sumsHere(state), index))}</i>`;
    case 'specimens': {
      const { badge, rules } = fitted(room, station);
      if (index === BADGE) return html`<samp>${badge.join('')}</samp>`;
      if (index !== PROCEDURE) return html`<mark>${correction(text, state)}</mark>`;
      return html`<i>${text.protocol.procedureKey} ${text.protocol.inked}</i>
        <ol>
          ${rules.map((rule) => html`<li>${ruleSentence(text, rule)}</li>`)}
        </ol>`;
    }
  }
}

export function cardView(context: Context, state: Chapter, card: Card): TemplateResult {
  const name = card.station === 'keypad' ? `#${card.index + 1}` : cardName(context.text, card);
  return html`<div class="card" data-card=${card.station}>
    <b>${name}</b> ${content(context, state, card)}
  </div>`;
}

/** Cards that are in the other wing, or still hidden, show only their names. */
export function absentCards({ text }: Context, cards: Card[]): unknown {
  const [first] = cards;
  if (!first) return nothing;
  const reason = first.at === 'partner' ? text.chapter.duo.withPartner : text.chapter.toFind;
  return html`<p class="card absent">
    <b>${reason}</b> <i>${cards.map((card) => cardName(text, card)).join(', ')}</i>
  </p>`;
}
