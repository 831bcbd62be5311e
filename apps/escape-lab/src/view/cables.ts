import { html, nothing, type TemplateResult } from '@arcade/shell';
import type { Colour } from '@arcade/escape-lab-rules/cables';
import type { Context } from './context';

/** Where there is an answer to submit, Enter does that unless a cable is in hand. */
export function cableBay(
  { text, hand }: Context,
  cables: readonly Colour[],
  isSubmitted = false,
): TemplateResult {
  const { held, target } = hand;
  const inHand = cables[held ?? -1];

  const cable = (colour: Colour, slot: number): TemplateResult => {
    const marker =
      held === undefined || slot !== target || slot === held ? '' : slot < held ? 'above' : 'below';
    const onKey = (event: KeyboardEvent): void => {
      const isForCable =
        event.key === ' ' || (event.key === 'Enter' && (!isSubmitted || inHand !== undefined));
      if (!isForCable) return;
      event.preventDefault();
      if (!event.repeat) hand.select(slot);
    };
    return html`<div
      class="cable ${marker}"
      data-colour=${colour}
      style="top:${slot === held ? hand.lift : 0}px"
      draggable="true"
      role="button"
      tabindex="0"
      aria-pressed=${slot === held}
      aria-label="${text.colours[colour]}, ${text.slot} ${slot + 1}"
      @click=${() => hand.select(slot)}
      @keydown=${onKey}
      @focus=${() => hand.aim(slot)}
      @mouseenter=${() => hand.aim(slot)}
      @dragstart=${(event: DragEvent) => hand.dragStart(event, slot)}
    >
      <b>${text.colours[colour]}</b>
    </div>`;
  };

  return html`<div
      class="cables"
      @dragenter=${hand.dragOver}
      @dragover=${hand.dragOver}
      @drop=${hand.dragDrop}
      @dragend=${hand.cancel}
    >
      ${cables.map(cable)}
    </div>
    <p class="help" role="status">${inHand ? text.cableHeld(text.colours[inHand]) : text.cableHelp}</p>
    ${isSubmitted ? html`<p class="help keys">${text.chapter.keys}</p>` : nothing}
    <p class="unseen" role="status">${cables.map((colour) => text.colours[colour]).join(', ')}</p>`;
}
