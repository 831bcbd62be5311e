import type { Bindings } from '@arcade/input';
import { html, type TemplateResult } from 'lit-html';
import type { Keymap } from '../controls/keymap';
import { labelOf } from '../controls/labels';
import type { GameTypes, Hint, Host } from '../game';
import type { Words } from '../words';

export interface HintParts<G extends GameTypes> {
  host: Pick<Host<G>, 'device'>;
  keymap: Pick<Keymap<G>, 'bindings'>;
  words: Words<G>;
}

/** How to play with the device in use, showing the keys as they are bound now. */
export function hint<G extends GameTypes>({ host: { device }, keymap, words }: HintParts<G>): TemplateResult {
  const bindings: Bindings<string> = keymap.bindings;
  const key = (action: string): TemplateResult => {
    const trigger = bindings[action]?.[device === 'pad' ? 'pad' : 'keys'][0];
    return html`<kbd translate="no">${trigger === undefined ? '?' : labelOf(trigger, words.shell)}</kbd>`;
  };
  const phrase = (parts: Hint): TemplateResult =>
    html`<span>${parts.slice(0, -1).map(key)} ${parts.at(-1)}</span>`;
  return html`<p class="hint">${words.game.hints[device].map(phrase)}</p>`;
}
