import type { Flow } from '@arcade/flow';
import { IMPORTED_KINDS, type Fate, type ImportReport } from '@arcade/profile';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Persistence } from '../browser/storage';
import type { GameTypes } from '../game';
import type { Transfers } from '../transfers';
import { part } from '../view-parts';
import type { Words } from '../words';
import { button, primary } from './fields';
import { ICONS } from './icons';

export interface FilesParts<G extends GameTypes> {
  flow: Pick<Flow<G>, 'showTitle' | 'mode'>;
  words: Words<G>;
  transfers: Pick<Transfers<G>, 'open' | 'exportBackup'>;
  persistence: Persistence;
}

export function filesPage<G extends GameTypes>({
  words: { shell: text },
  transfers,
  persistence,
}: FilesParts<G>): TemplateResult {
  const openFile = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) transfers.open(file);
    // Or choosing the same file again would do nothing.
    picker.value = '';
  };
  return html`
    <label class="stack">
      <span>${text.pasteHere}</span>
      <textarea id="pasted" rows="2" spellcheck="false" autocapitalize="off"></textarea>
    </label>
    ${primary(text.open, () => transfers.open(part(document, '#pasted', HTMLTextAreaElement).value))}
    ${button(text.chooseFile, () => part(document, '#file', HTMLInputElement).click(), ICONS.open)}
    <input id="file" type="file" hidden @change=${openFile} />
    <p class="soft">${text.dataAbout}</p>
    ${guard([], () => persistence.check())}
    ${persistence.isKept === false ? html`<p class="soft caution">${text.mayBeErased}</p>` : nothing}
    ${button(text.exportData, () => void transfers.exportBackup(), ICONS.share, 'export')}
  `;
}

/** What an import added, what was here already, and what it left out and why. */
export function importedPage<G extends GameTypes>(
  { flow, words }: FilesParts<G>,
  report: ImportReport,
): TemplateResult {
  const text = words.shell.imported;
  const count = (fates: Fate[], ...wanted: Fate[]): number =>
    fates.filter((fate) => wanted.includes(fate)).length;
  const all = Object.values(report).flat();
  const [added, damaged, noRoom] = [count(all, 'added'), count(all, 'damaged'), count(all, 'noRoom')];
  const verdict =
    added > 0
      ? damaged + noRoom > 0
        ? text.partly
        : text.merged
      : damaged + noRoom > 0
        ? text.nothingAdded
        : text.nothingNew;
  const row = (kind: (typeof IMPORTED_KINDS)[number]): TemplateResult =>
    html`<tr>
      <th scope="row">${text.kinds[kind]}</th>
      <td>${count(report[kind], 'added')}</td>
      <td>${count(report[kind], 'kept')}</td>
      <td>${count(report[kind], 'damaged', 'noRoom')}</td>
    </tr>`;
  return html`
    <p role="status">${verdict}</p>
    <table class="report">
      <tr>
        <td></td>
        ${text.columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
      ${IMPORTED_KINDS.filter((kind) => report[kind].length > 0).map(row)}
    </table>
    ${noRoom > 0 ? html`<p class="soft caution">${text.noRoom(noRoom)}</p>` : nothing}
    ${damaged > 0 ? html`<p class="soft caution">${text.damaged(damaged)}</p>` : nothing}
    ${primary(words.shell.pages.scores, () => flow.showTitle(flow.mode, [{ name: 'scores' }]))}
  `;
}
