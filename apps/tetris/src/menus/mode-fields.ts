import { html, nothing, slider, trail, type Host, type TemplateResult } from '@arcade/shell';
import { formatDecimal, item } from '@arcade/sim';
import { rivalAt, RIVALS } from '@arcade/tetris-rules/rivals';
import {
  BOT_TICKS_PER_PIECE,
  HANDICAPS,
  MAX_START_LEVEL,
  TICKS_PER_SECOND,
} from '@arcade/tetris-rules/tuning';
import { chosenRung } from '../ladder';
import type { Tetris } from '../types';
import { portraitOf } from '../view/portraits';

/** What the player chooses on the title, for the mode that is selected. */
export function modeFields(host: Host<Tetris>): TemplateResult | undefined {
  const { mode, text, language, options, setOptions } = host;
  if (mode === 'ladder') return rivalChoice(host);
  if (mode === 'duel') return duelFields(host);
  if (mode === 'classic')
    return slider(text.startLevel, { min: 1, max: MAX_START_LEVEL }, options.level, (level) =>
      setOptions({ level }),
    );
  if (mode !== 'versus') return undefined;
  const format = (strength: number): string =>
    `${formatDecimal(TICKS_PER_SECOND / item(BOT_TICKS_PER_PIECE, strength - 1), language)}/s`;
  const range = { min: 1, max: BOT_TICKS_PER_PIECE.length, format };
  return slider(text.strengths[options.strength - 1] ?? '', range, options.strength, (strength) =>
    setOptions({ strength }),
  );
}

function rivalChoice(host: Host<Tetris>): TemplateResult {
  const { text, options, awards, setOptions } = host;
  const rung = chosenRung(options, awards);
  const { name, style } = text.rivals[rivalAt(rung).id];
  const steps = RIVALS.map(({ id }) => ({ award: id, name: text.rivals[id].name, picture: portraitOf(id) }));
  return html`${trail(host, text.rival, steps, rung - 1, (index) => setOptions({ rung: index + 1 }))}
    <p class="soft"><b>${name}</b> · ${style}</p>`;
}

function duelFields({ text, device, options, setOptions }: Host<Tetris>): TemplateResult {
  const { handicap } = options;
  const most = HANDICAPS.length - 1;
  // Sliding towards a player's side of the screen holds that player back.
  const format = (side: number): string =>
    side === 0 ? '=' : text.heldBack(side < 0 ? 1 : 2, Math.abs(side));
  return html`${slider(text.handicap, { min: -most, max: most, format }, 0 - handicap, (side) => setOptions({ handicap: 0 - side }))}
  ${handicap === 0 ? nothing : html`<p class="soft">${text.handicapAbout(handicap > 0 ? 1 : 2, item(HANDICAPS, Math.abs(handicap)).rows)}</p>`}
  ${device === 'keyboard' ? nothing : html`<p class="soft">${text.sharing[device]}</p>`}`;
}
