import { html, icon, part, popUp, type TemplateResult } from '@arcade/shell';
import type { RideEvent, State } from '@arcade/snow-rider-rules/state';
import type { SnowRider } from '../types';

/** Laying out new text costs as much as drawing the valley, and nobody reads thirty numbers a second. */
export const TICKS_BETWEEN_FIGURES = 7;

export const GIFT_ICON = 'M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C5 9 8 1 12 9c4-8 7 0 0 0';

const RISE = {
  opacity: [0, 1, 1, 0],
  offset: [0, 0.08, 0.75, 1],
  translate: ['0 10px', '0 0', '0 -12px', '0 -18px'],
};

export interface Hud {
  react: (event: RideEvent) => void;
  draw: (state: State) => void;
}

/** What every ride has over its picture. */
export function commonParts({ actions }: SnowRider['text']): TemplateResult {
  return html`<p class="score"><b translate="no" data-stat="score"></b></p>
    <p class="banner"></p>
    <p class="pop"></p>
    <div class="briefing"></div>
    <button class="jump" tabindex="-1" data-action="jump">
      ${icon('M5 13l7-7 7 7M5 19l7-7 7 7')}${actions.jump}
    </button>`;
}

export function flash(root: Element, selector: '.banner' | '.pop', words: string, duration: number): void {
  popUp(part(root, selector, HTMLElement), words, RISE, duration);
}
