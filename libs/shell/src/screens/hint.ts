import type { Bindings } from '@arcade/input';
import { html, type TemplateResult } from 'lit-html';
import { labelOf } from '../controls/remap';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';

/** How to play with the device in use, showing the keys as they are bound now. */
export function hint<G extends GameTypes>({ host, input }: Shell<G>): TemplateResult {
  const bindings: Bindings<string> = input.bindings;
  const withKeys = (phrase: string): unknown[] =>
    phrase.split(/\{(\w+)\}/).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const trigger = bindings[piece]?.[input.device === 'pad' ? 'pad' : 'keys'][0];
      return html`<kbd>${trigger === undefined ? '?' : labelOf(trigger, host.shellText.keyNames)}</kbd>`;
    });
  const phrases = host.text.hints[input.device].split(' · ');
  return html`<p class="hint">${phrases.map((phrase) => html`<span>${withKeys(phrase)}</span>`)}</p>`;
}
