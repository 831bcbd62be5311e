import { html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Move } from '../content/moves';
import { healthReport } from '../narration';
import { scaled } from '../rules/damage';
import { heroOf, isAlive, isBeaten, type Fight } from '../rules/fight';
import { omenAt, targetOf, type Omen } from '../rules/omen';
import { CHARGE_BROKEN_AT, ROUNDS_ANNOUNCED } from '../rules/tuning';
import type { Text } from '../text/en';
import { fill } from '../text/fill';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import type { Forecast } from './forecast';
import { glyph } from './gauges';

function isAimed({ move }: Omen): boolean {
  return move !== 'sweep' && move !== 'shell' && move !== 'exposed';
}

/** What a move of a boss with this attack does, in a sentence. */
export function describeMove(move: Move, attack: number, text: Text): string {
  const n = scaled(attack, move === 'sweep' || move === 'charge' ? [move] : []);
  return fill(text.moves[move][1], { n, limit: CHARGE_BROKEN_AT });
}

/** The boss's next moves and the archer's criticals, then what this round's move does. */
export function omenStrip(
  { text }: Host<BossBattle>,
  fight: Fight,
  omens: Omen[],
  forecast?: Forecast,
): TemplateResult {
  const coming = Array.from({ length: ROUNDS_ANNOUNCED }, (_, ahead) => omenAt(omens, fight.round + ahead));
  const hasArcher = isAlive(heroOf(fight, 'archer'));
  return html`<ol class="omens" aria-label=${text.omens}>
      ${coming.map((omen) => {
        const target = isAimed(omen) ? targetOf(fight, omen) : undefined;
        return html`<li class=${target?.role ?? ''}>
          ${icon(GLYPHS[omen.move])}
          <span
            ><b>${text.moves[omen.move][0]}</b>
            <bdi>${target?.name ?? (omen.move === 'sweep' ? text.everyone : '')}</bdi></span
          >
          ${omen.critical && hasArcher ? html`<i class="archer" title=${text.factors.critical}>${glyph('critical', text.factors.critical)}</i>` : nothing}
        </li>`;
      })}
    </ol>
    <div class="meaning" role="status">
      ${describeMove(omenAt(omens, fight.round).move, fight.boss.attack, text)}
      ${forecast && verdict(forecast, text)}
    </div>`;
}

function verdict({ fight, events }: Forecast, text: Text): TemplateResult {
  const isBroken = events.some(({ type }) => type === 'broken');
  return html`<b>${isBeaten(fight.boss) ? text.finishes : isBroken ? text.broken : ''}</b>
    <span class="unseen">${text.stats.health}, ${text.after} ${healthReport(fight)}</span>`;
}
