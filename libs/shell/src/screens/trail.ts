import { stepsOpen } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes, Host } from '../game';
import { en } from '../text/en';
import { fr } from '../text/fr';
import { icon, ICONS } from './icons';

export interface TrailStep {
  /** The award that winning it gives. */
  award: string;
  name: string;
  /** By default, once the step before it is won. */
  isOpen?: boolean;
  /** Shown in place of the name. */
  picture?: unknown;
}

/** A choice among steps, where winning each one opens the next. `current` and what is chosen are indexes. */
export function trail<G extends GameTypes>(
  { awards, language }: Pick<Host<G>, 'awards' | 'language'>,
  label: string,
  steps: readonly TrailStep[],
  current: number,
  onChoose: (index: number) => void,
): TemplateResult {
  const text = language === 'fr' ? fr : en;
  const open = stepsOpen(
    awards,
    steps.map(({ award }) => award),
  );
  const stepButton = ({ award, name, picture, ...step }: TrailStep, index: number): TemplateResult => {
    const isOpen = step.isOpen ?? index < open;
    const status = !isOpen ? 'locked' : award in awards ? 'won' : undefined;
    return html`<button
      aria-pressed=${index === current}
      aria-label=${status ? `${name}, ${text.statuses[status]}` : name}
      title=${name}
      ?disabled=${!isOpen}
      @click=${() => onChoose(index)}
    >
      ${picture ?? name}${status ? icon(status === 'won' ? ICONS.tick : ICONS.lock) : nothing}
    </button>`;
  };
  return html`<div class="choice trail" role="group" aria-label=${label}>${steps.map(stepButton)}</div>`;
}
