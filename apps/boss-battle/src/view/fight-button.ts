import { deliberate, html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';

interface FightButton {
  /** Given while a round is being shown. */
  skip?: () => void;
  /** The names of the heroes whom this plan would fell. */
  doomed: string[];
  label?: string;
  isRefused?: boolean;
}

/** The one button that ends a round of planning, so it is also where a plan that fells a hero says so. */
export function fightButton(
  { text, send }: Host<BossBattle>,
  { skip, doomed, label, isRefused = false }: FightButton,
): TemplateResult {
  const isDeadly = !skip && doomed.length > 0;
  return html`<button
    class="button primary ${isDeadly ? 'deadly' : ''}"
    name=${skip ? 'skip' : 'fight'}
    aria-disabled=${isRefused && !skip ? 'true' : nothing}
    data-next
    ${deliberate(!skip)}
    @click=${skip ?? (() => send({ type: 'fight' }))}
  >
    ${isDeadly ? icon(GLYPHS.skull) : nothing}<span
      >${skip ? text.skip : (label ?? (isDeadly ? text.fightAndLose(doomed) : text.fight))}</span
    >
  </button>`;
}
