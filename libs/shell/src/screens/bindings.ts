import type { Bindings } from '@arcade/input';
import { html, type TemplateResult } from 'lit-html';
import { actionOf, labelOf, reassigned, SYSTEM_BINDINGS, triggersOf, type Trigger } from '../controls/remap';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { button, tool } from './fields';
import { icon, ICONS } from './icons';

export function bindingsPage<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const {
    host,
    input,
    profile: { text },
  } = shell;
  const bindings: Bindings<string> = input.bindings;
  const chip = (trigger: Trigger): TemplateResult => {
    const remove = (): void => shell.changeSettings({ bindings: reassigned(bindings, trigger) });
    return html`<button
      class="chip ${typeof trigger}"
      aria-label=${text.unbind(describe(shell, trigger))}
      @click=${remove}
    >
      ${typeof trigger === 'number' ? icon(ICONS.pad) : ''}${labelOf(trigger, text.keyNames)}
    </button>`;
  };
  return html`
    <p class="soft">${text.bindingsAbout}</p>
    ${Object.entries(bindings).map(([action, binding]) => {
      const name = host.text.actions[action] ?? action;
      return html`<div class="field binding" role="group" aria-label=${name}>
        <span aria-hidden="true">${name}</span>
        <div>${triggersOf(binding).map(chip)}</div>
        ${tool(text.bind(name), ICONS.plus, () => listenFor(shell, action, name))}
      </div>`;
    })}
    ${button(text.resetBindings, () => shell.changeSettings({ bindings: {} }), ICONS.restart)}
  `;
}

function describe<G extends GameTypes>({ profile: { text } }: Shell<G>, trigger: Trigger): string {
  const label = labelOf(trigger, text.keyNames);
  return typeof trigger === 'number' ? text.padButton(label) : label;
}

function listenFor<G extends GameTypes>(shell: Shell<G>, action: string, name: string): void {
  const {
    host,
    input,
    menu,
    profile: { text },
  } = shell;
  menu.notify(text.pressFor(name));
  input.capture = (trigger) => {
    input.capture = undefined;
    const label = describe(shell, trigger);
    if (trigger === 'escape') return menu.notify('');
    if (actionOf(SYSTEM_BINDINGS, trigger)) return menu.notify(text.reserved(label));
    const previous = actionOf(input.bindings, trigger) ?? action;
    shell.changeSettings({ bindings: reassigned(input.bindings, trigger, action) });
    menu.notify(
      previous === action
        ? text.bound(label, name)
        : text.moved(label, host.text.actions[previous] ?? previous, name),
    );
  };
}
