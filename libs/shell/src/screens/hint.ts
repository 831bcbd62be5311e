import { ALL_DEVICES, reaches, type Bindings } from '@arcade/input';
import { html, type TemplateResult } from 'lit-html';
import type { Keymap } from '../controls/keymap';
import { labelOf } from '../controls/labels';
import type { GameTypes, Hint, Host } from '../game';
import type { Words } from '../words';

export interface HintParts<G extends GameTypes> {
  host: Pick<Host<G>, 'device' | 'mode'>;
  keymap: Pick<Keymap<G>, 'bindings'>;
  words: Words<G>;
}

/** How to play with the device in use, showing the keys as they are bound now. */
export function hint<G extends GameTypes>(
  { host: { device, mode }, keymap, words }: HintParts<G>,
  hints = words.game.modes[mode]?.hints ?? words.game.hints,
  devices = ALL_DEVICES,
): TemplateResult {
  const bindings: Bindings<string> = keymap.bindings;
  const key = (action: string): TemplateResult => {
    const binding = bindings[action];
    const trigger = device === 'pad' ? binding?.pad[0] : binding?.keys.find((each) => reaches(devices, each));
    return html`<kbd translate="no">${trigger === undefined ? '?' : labelOf(trigger, words.shell)}</kbd>`;
  };
  const phrase = (parts: Hint): TemplateResult =>
    html`<span>${parts.slice(0, -1).map(key)} ${parts.at(-1)}</span>`;
  return html`<p class="hint">${hints[device].map(phrase)}</p>`;
}

/** Where people share a keyboard, the two who have a half of it are each shown their own keys. */
export function hintsFor<G extends GameTypes>(parts: HintParts<G>, people: number): TemplateResult {
  if (people === 1 || parts.host.device !== 'keyboard') return hint(parts);
  const own = (place: number): TemplateResult =>
    html`<div>
      <b>${parts.words.shell.player(place + 1)}</b>${hint(parts, undefined, { place, people })}
    </div>`;
  return html`<div class="row halves">${[0, 1].map(own)}</div>`;
}
