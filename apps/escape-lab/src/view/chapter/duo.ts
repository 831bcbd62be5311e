import { button, deliberate, html, ICONS, nothing, type TemplateResult } from '@arcade/shell';
import { wingSeconds } from '@arcade/escape-lab-rules/chapter';
import type { Chapter, Duo } from '@arcade/escape-lab-rules/chapter-state';
import { EXIT_CODE_LENGTH, exitCode } from '@arcade/escape-lab-rules/codes';
import { PASSWORD_LENGTH } from '@arcade/escape-lab-rules/content/wings';
import { invite } from '../../invitation';
import type { Context } from '../context';
import { eraseKey, keypad, submit } from '../devices';
import { glyph, spoken } from '../glyphs';
import type { PanelParts } from '../place-panel';

/** In short groups, as it is said. */
export const groupedCode = (code: string): string => code.replace(/^(\d{3})(\d\d)/, '$1\u00a0$2\u00a0');

export function ownExitCode(state: Chapter, { code, wing }: Duo): string {
  return exitCode(code, wing, wingSeconds(state));
}

/** Where a wing waits, with its clock at zero, until both are ready. */
export function airlock({ text, send, host, adopt }: Context, { code, wing, link }: Duo): TemplateResult {
  const { duo } = text.chapter;
  const share = async (): Promise<void> => {
    const shared = await invite(host, code);
    if (shared === 'copied' || shared === 'refused')
      adopt({ remark: ({ chapter }) => chapter.duo[shared === 'copied' ? 'copied' : 'notCopied'] });
  };
  return html`<section class="puzzle airlock" tabindex="-1" aria-labelledby="place" data-current="airlock">
    <h2 id="place">${duo.wings[wing]}</h2>
    <p class="code"><small>${duo.code}</small> <b translate="no">${groupedCode(code)}</b></p>
    ${wing === 0 ? button(duo.sendLink, () => void share(), ICONS.share, 'invite') : nothing}
    <dl>
      <dt>${duo.youSay}</dt>
      <dd>${spoken(text, link.ours.callSign)}</dd>
      <dt>${duo.youHear}</dt>
      <dd>${spoken(text, link.theirs.callSign)}</dd>
    </dl>
    <button class="key submit" name="start" data-first ${deliberate()} @click=${() => send('start')}>
      ${duo.start}<small>${duo.together}</small>
    </button>
  </section>`;
}

/** A station behind its shutter, with a key for each picture. */
export function passwordLock(context: Context, { typed, wrong }: Chapter): PanelParts {
  const { text, send } = context;
  const { chapter } = text;
  const key = (name: string, digit: number): TemplateResult =>
    html`<button class="key" data-digit=${digit} @click=${() => send({ digit })}>
      ${glyph(digit)}<small>${name}</small>
    </button>`;
  return {
    kind: 'shuttered',
    action: submit(context, typed.length === PASSWORD_LENGTH),
    body: html`<div class="keypad pictures">
      <output
        class=${wrong ? 'bad' : ''}
        aria-label=${chapter.duo.password}
        data-blanks=${'_'.repeat(PASSWORD_LENGTH - typed.length)}
        >${typed.split('').map((digit) => html`${glyph(Number(digit))}<span class="unseen">${chapter.glyphs[Number(digit)]} </span>`)}</output
      >
      ${eraseKey(context)}${chapter.glyphs.map(key)}
    </div>`,
  };
}

export function exitLock(context: Context, state: Chapter, duo: Duo): PanelParts {
  const words = context.text.chapter.duo;
  return {
    kind: 'exit',
    body: html`<p class="code">
        <small>${words.exitCode}</small> <b translate="no">${ownExitCode(state, duo)}</b>
      </p>
      <p class="help">${words.theirCode}</p>
      ${keypad(context, state, EXIT_CODE_LENGTH, state.typed.length === EXIT_CODE_LENGTH)}`,
  };
}
