import { html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Move } from '@arcade/boss-battle-rules/content/moves';
import { healthReport } from '../narration';
import { scaled } from '@arcade/boss-battle-rules/damage';
import { heroOf, isAlive, isBeaten, type Fight } from '@arcade/boss-battle-rules/fight';
import { exposedTo, intentAt, targetOf, type Intent } from '@arcade/boss-battle-rules/intent';
import { CHARGE_BROKEN_AT, ROUNDS_ANNOUNCED } from '@arcade/boss-battle-rules/tuning';
import type { Text } from '../text/en';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import type { Forecast } from './forecast';
import { glyph } from './gauges';

function isAimed({ move }: Intent): boolean {
  return move !== 'sweep' && move !== 'shell' && move !== 'exposed';
}

/** What a move of a boss with this attack does, in a sentence. */
export function describeMove(move: Move, attack: number, text: Text): string {
  const n = scaled(attack, move === 'sweep' || move === 'charge' ? [move] : []);
  return text.moves[move][1]({ n, limit: CHARGE_BROKEN_AT });
}

/** The boss's next moves and the archer's criticals, then what this round's move does. */
export function intentStrip(
  { text }: Host<BossBattle>,
  fight: Fight,
  intents: Intent[],
  forecast?: Forecast,
): TemplateResult {
  const coming = Array.from({ length: ROUNDS_ANNOUNCED }, (_, ahead) =>
    intentAt(intents, fight.round + ahead),
  );
  const hasArcher = isAlive(heroOf(fight, 'archer'));
  return html`<ol class="intents" aria-label=${text.intents}>
      ${coming.map((intent, ahead) => {
        // This round's stances are known, and with them who takes the blow. A charm names the hero it holds.
        const isSettled = ahead === 0 && intent.move !== 'charm';
        const target = !isAimed(intent)
          ? undefined
          : isSettled
            ? exposedTo(fight, intent)[0]
            : targetOf(fight, intent);
        return html`<li class=${target?.role ?? ''}>
          ${icon(GLYPHS[intent.move])}
          <span
            ><b>${text.moves[intent.move][0]}</b>
            <bdi>${target?.name ?? (intent.move === 'sweep' ? text.everyone : '')}</bdi></span
          >
          ${intent.critical && hasArcher ? html`<i class="archer" title=${text.factors.critical}>${glyph('critical', text.factors.critical)}</i>` : nothing}
        </li>`;
      })}
    </ol>
    <div class="meaning" role="status">
      ${describeMove(intentAt(intents, fight.round).move, fight.boss.attack, text)}
      ${forecast && verdict(forecast, text)}
    </div>`;
}

function verdict({ fight, events }: Forecast, text: Text): TemplateResult {
  const isBroken = events.some(({ type }) => type === 'broken');
  return html`<b>${isBeaten(fight.boss) ? text.finishes : isBroken ? text.broken : ''}</b>
    <span class="unseen">${text.stats.health}, ${text.after} ${healthReport(fight)}</span>`;
}
