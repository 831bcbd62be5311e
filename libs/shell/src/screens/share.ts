import { html, nothing, type TemplateResult } from 'lit-html';
import { publicAddress } from '../browser/address';
import type { GameTypes } from '../game';
import type { Transfers } from '../transfers';
import { button, copyField, primary } from './fields';
import { ICONS } from './icons';
import { nameField, type NameParts } from './name-field';

export interface ShareParts<G extends GameTypes> extends NameParts<G> {
  transfers: Pick<Transfers<G>, 'draft' | 'copy' | 'share' | 'saveFile'>;
  host: { device: string };
}

/** The link is always on show, since a browser may allow neither its share sheet nor the clipboard. */
export function sharePage<G extends GameTypes>(parts: ShareParts<G>, isOwn: boolean): TemplateResult {
  const { transfers, words, host } = parts;
  const text = words.shell;
  const { message = '', isShort, whole } = transfers.draft.value ?? {};
  const hasSheet = host.device === 'touch' && 'share' in navigator;
  return html`
    ${isOwn ? nameField(parts) : nothing} ${copyField(text.link, message)}
    ${isShort ? html`<p class="soft">${text.shortLink} ${whole ? text.fileHasAll : ''}</p>` : nothing}
    ${publicAddress() ? nothing : html`<p class="soft">${text.pasteInFiles}</p>`}
    <div class="row">
      ${primary(text.copy, () => void transfers.copy(message), 'copy')}
      ${hasSheet ? button(text.send, () => void transfers.share(message), ICONS.share, 'send') : nothing}
    </div>
    ${whole ? button(text.saveFile, () => transfers.saveFile('replay', whole), ICONS.open, 'file') : nothing}
  `;
}
