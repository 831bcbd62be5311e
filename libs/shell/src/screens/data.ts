import { html, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import { part } from '../view-parts';
import type { Shell } from '../shell';
import { button, primary } from './fields';
import { ICONS } from './icons';

export function dataPage<G extends GameTypes>({ exchange, profile: { text } }: Shell<G>): TemplateResult {
  const openFile = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) exchange.open(file);
    // Or choosing the same file again would do nothing.
    picker.value = '';
  };
  return html`
    <label class="stack">
      <span>${text.pasteHere}</span>
      <textarea id="pasted" rows="2" spellcheck="false" autocapitalize="off"></textarea>
    </label>
    ${primary(text.open, () => exchange.open(part(document, '#pasted', HTMLTextAreaElement).value))}
    ${button(text.chooseFile, () => part(document, '#file', HTMLInputElement).click(), ICONS.open)}
    <input id="file" type="file" hidden @change=${openFile} />
    <p class="soft">${text.dataAbout}</p>
    ${button(text.exportData, () => void exchange.exportData(), ICONS.share, 'export')}
  `;
}
