import type { Bindings } from '@arcade/input';
import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { triggersOf, type Keymap, type Trigger } from '../controls/keymap';
import { labelOf, nameOf } from '../controls/labels';
import type { Remapping } from '../controls/remapping';
import type { GameTypes } from '../game';
import type { Words } from '../words';
import { button, tool } from './fields';
import { icon, ICONS } from './icons';

export interface BindingsParts<G extends GameTypes> {
  words: Words<G>;
  keymap: Keymap<G>;
  remapping: Remapping<G>;
}

export function bindingsPage<G extends GameTypes>({
  words,
  keymap,
  remapping,
}: BindingsParts<G>): TemplateResult {
  const text = words.shell;
  const bindings: Bindings<string> = keymap.bindings;
  const chip = (trigger: Trigger): TemplateResult =>
    html`<button
      class="chip ${typeof trigger}"
      aria-label=${text.unbind(nameOf(trigger, text))}
      @click=${() => keymap.assign(trigger, null)}
    >
      ${typeof trigger === 'number' ? icon(ICONS.pad) : ''}${labelOf(trigger, text)}
    </button>`;
  return html`
    <p class="soft">${text.bindingsAbout}</p>
    ${Object.entries(bindings).map(([action, binding]) => {
      const name = words.game.actions[action] ?? action;
      return html`<div class="field binding" role="group" aria-label=${name}>
        <span aria-hidden="true">${name}</span>
        <div>${repeat(triggersOf(binding), (trigger) => trigger, chip)}</div>
        ${tool(text.bind(name), ICONS.plus, () => remapping.listenFor(action))}
      </div>`;
    })}
    ${button(text.resetBindings, () => keymap.reset(), ICONS.restart)}
  `;
}
